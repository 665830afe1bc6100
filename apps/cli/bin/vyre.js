#!/usr/bin/env node
// Nothing is imported before the version is checked, so that an old Node can say what is wrong.
const [major, minor] = process.versions.node.split(".").map(Number);

function stop(message) {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}

if (major < 20 || (major === 20 && minor < 19)) {
  stop(`Vyre needs Node 20.19 or later, and this is Node ${process.versions.node}. Get one from https://nodejs.org`);
} else {
  import("../dist/main.js").catch((error) => {
    const fromGit = "From git with --ignore-scripts, end the URL in #built";
    stop(`vyre cannot load: ${error.message}. Install it again. ${fromGit}. In a checkout, run: npm run setup`);
  });
}
