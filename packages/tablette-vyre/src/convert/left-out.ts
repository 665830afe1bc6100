import type { Report } from "../report.js";

/** Something in the package that the module does not have. */
export interface LeftOut {
  what: string;
  why: string;
}

/** Uses of the host that show only in code. The bundle has lost its Surface, so these are uses by tools. */
const HOST_USES: [RegExp, LeftOut][] = [
  [/\brunApp\b/, { what: "runApp", why: "there is no app to run, so it answers false" }],
  [/\bsetMode\b/, { what: "setMode", why: "Vyre has no modes, so the context does not have it" }],
  [/\bmarkRun\b/, { what: "markRun", why: "there is no run indicator, so the context does not have it" }],
  [/\bopenFile\b/, { what: "workspace.openFile", why: "there is no editor, so it only writes to the log" }],
  [
    /\b(DOMParser|localStorage|sessionStorage|indexedDB|document\.\w+\()/,
    { what: "the DOM and browser storage", why: "the module runs in Node" },
  ],
  [/\btoModelOutput\b/, { what: "toModelOutput", why: "an agent gets what execute returns" }],
];

const AI_STAND_INS = new Set(["tool", "dynamicTool", "zodSchema", "jsonSchema", "default"]);

/** What the package's code and tools rely on that Vyre does not have. */
export function* leftOutOfCode({ hasSurface, tools, skipped }: Report, code: string): Generator<LeftOut> {
  if (hasSurface) yield { what: "the Surface", why: "Vyre does not run React components" };
  for (const [use, leftOut] of HOST_USES) if (use.test(code)) yield leftOut;
  // The bundler spells every use of a name from the stand-in this way.
  for (const name of new Set(code.match(/(?<=\bimport_ai\d*\.)\w+/g))) {
    if (!AI_STAND_INS.has(name)) yield { what: `${name} from ai`, why: "calling it fails with the code unsupported" };
  }
  for (const { name, reason } of skipped) yield { what: `tool ${name}`, why: reason };
  for (const { name, mode, varies, exampleFits } of tools) {
    const kept = mode ? `of ${mode} mode` : "built with no mode";
    if (varies)
      yield { what: `the other modes' forms of ${name}`, why: `Vyre has no modes, and keeps the one ${kept}` };
    if (!exampleFits) {
      yield { what: `a valid example for ${name}`, why: "its schema refuses the generated one. Edit it in index.js" };
    }
  }
}
