import { VyreError } from "@vyre/contract";
import { command } from "../frame/command.js";
import { usageError } from "../frame/failure.js";
import { rest, toggle } from "../frame/params.js";
import { readStdin } from "../terminal/stdin.js";
import { moment } from "../terminal/words.js";

/** Never a usage error: to an agent's app, exit code 2 from a hook means that the prompt is to be blocked. */
async function promptFromHook(): Promise<string> {
  const text = process.stdin.isTTY ? "" : await readStdin();
  try {
    const { prompt } = JSON.parse(text);
    if (typeof prompt === "string") return prompt;
  } catch {
    // The refusal below says what was expected.
  }
  throw new VyreError("bad_input", `--hook reads JSON such as {"prompt": "..."} on stdin. Run it from a prompt hook`);
}

export const commands = [
  command({
    name: "said",
    summary: "let your own words clear one matching call by an agent",
    details: "Words from --hook never clear an outward tool. They show on its card.",
    params: {
      words: rest("what you ask for"),
      hook: toggle("read an agent's prompt hook on stdin, and print nothing"),
    },
    example: 'vyre said "order 25 kg of flour"',
    shape: "{said}",
    async run({ words, hook }, session) {
      if (hook === words.length > 0) throw usageError("give either your words or --hook");
      const json = await session.request("said", { words: hook ? await promptFromHook() : words.join(" "), hook });
      // What a hook prints goes to the model.
      return {
        json,
        text: !hook && `Noted until ${moment(json.said.expiresAt)}. One call that plainly matches may go through.`,
      };
    },
  }),
];
