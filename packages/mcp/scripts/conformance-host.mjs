// What the suite asks for by name. The first tools answer as a module does, and the rest as a wrapped server does.
import { setTimeout as delay } from "node:timers/promises";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const listeners = new Set();
const changed = () => {
  for (const listener of listeners) listener();
  return "changed";
};

const MODULE = {
  "simple.text": () => "This is a simple text response for testing.",
  "image.content": () => ({ $media: "image/png", base64: PNG }),
  "audio.content": () => ({ $media: "audio/wav", base64: btoa("RIFF") }),
  "embedded.resource": () => ({ $media: "text/plain", base64: btoa("rye") }),
  "multiple.content.types": () => ({
    photo: { $media: "image/png", base64: PNG },
    order: { $media: "application/json", base64: btoa("{}") },
  }),
  "error.handling": () => Promise.reject(new Error("This tool intentionally returns an error")),
  async "tool.with.progress"(_, { progress }) {
    for (const done of [0, 50, 100]) await delay(50, progress?.(done, 100));
    return "baked";
  },
  "trigger.tool.change": changed,
  "trigger.prompt.change": changed,
};

const text = (words) => ({ type: "text", text: words });
const PROMPTS = {
  simple_prompt: () => [text("Count the loaves")],
  prompt_with_arguments: ({ arg1, arg2 }) => [text(`Count ${arg1} and ${arg2}`)],
  prompt_with_embedded_resource: ({ resourceUri: uri }) => [
    { type: "resource", resource: { uri, mimeType: "text/plain", text: "rye" } },
  ],
  prompt_with_image: () => [{ type: "image", mimeType: "image/png", data: PNG }],
};
const RESOURCES = {
  "test://static-text": { mimeType: "text/plain", text: "rye" },
  "test://static-binary": { mimeType: "image/png", blob: PNG },
};

const SERVER = {
  "prompts/list": () => ({ prompts: Object.keys(PROMPTS).map((name) => ({ name, description: "For the suite" })) }),
  "prompts/get": ({ name, arguments: values }) => ({
    messages: PROMPTS[name](values).map((content) => ({ role: "user", content })),
  }),
  "resources/list": () => ({ resources: Object.keys(RESOURCES).map((uri) => ({ uri, name: uri, description: uri })) }),
  "resources/templates/list": () => ({
    resourceTemplates: [{ uriTemplate: "test://template/{id}/data", name: "data" }],
  }),
  "resources/read"({ uri }) {
    const id = /^test:\/\/template\/(\w+)\/data$/.exec(uri)?.[1];
    const found = id ? { mimeType: "application/json", text: JSON.stringify({ id }) } : RESOURCES[uri];
    if (!found) throw Object.assign(new Error("there is no such resource"), { code: "not_found" });
    return { contents: [{ uri, ...found }] };
  },
  "completion/complete": () => ({ completion: { values: ["rye"] } }),
};

const tools = [
  ...Object.entries(MODULE).map(([verb, run]) => ({ name: `test.${verb}`, run })),
  ...Object.entries(SERVER).map(([serves, run]) => ({ name: `test.${serves.replaceAll("/", ".")}`, serves, run })),
].map((tool) => ({ ...tool, module: "test", description: "For the suite", input: {}, examples: [], reach: "anyone" }));

export const host = {
  tools: () => tools,
  async call(name, input, _caller, watch) {
    try {
      return { data: await tools.find((tool) => tool.name === name).run(input, watch) };
    } catch ({ code = "failed", message }) {
      return { error: { code, message } };
    }
  },
  onToolsChanged(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
