#!/usr/bin/env node
// This folder is CommonJS: old Node can then say what is wrong, and a check never waits for the ES module loader.
const [major, minor] = process.versions.node.split(".").map(Number);
const words = process.argv.slice(2);

function stop(message) {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}

async function load() {
  // Editors and agents check on each save, so that command is also built as one script with a code cache.
  const isCheck = words[0] === "module" && words[1] === "check" && !words.includes("--help") && !words.includes("-h");
  if (isCheck) require("./precompiled.js")(`${__dirname}/../dist/check.cjs`);
  else await import("../dist/main.js");
}

if (major < 20 || (major === 20 && minor < 19)) {
  stop(`Vyre needs Node 20.19 or later, and this is Node ${process.versions.node}. Get one from https://nodejs.org`);
} else {
  load().catch((error) => {
    stop(`vyre cannot load: ${error.message}. Install it again, or in a checkout run: npm run setup`);
  });
}
