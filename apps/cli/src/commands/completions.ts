import { command } from "../frame/command.js";
import { argument } from "../frame/params.js";

export const commands = [
  command({
    name: "completions",
    summary: "print a completion script for bash, zsh or fish",
    details:
      "In ~/.bashrc or ~/.zshrc, add the example with your shell's name. " +
      "For fish, save the script as ~/.config/fish/completions/vyre.fish.",
    params: { shell: argument("bash, zsh or fish", ["bash", "zsh", "fish"]) },
    example: 'eval "$(vyre completions bash)"',
    shape: "{shell, script}",
    async run({ shell }) {
      const { completionScript } = await import("../frame/completions.js");
      const script = await completionScript(shell);
      return { json: { shell, script }, text: script };
    },
  }),
];
