import { command } from "../../frame/command.js";
import { pairs, repeated, whole, yes } from "../../frame/options.js";
import { print, request, session } from "../../frame/session.js";
import { secret } from "../../terminal/prompts.js";
import { updateStaged, warnOf } from "../module/install.js";

/** `vyre mcp add`. */
export const add = command(
  "add",
  "run an MCP server as a module: walled off, with its keys unseen and its writes held",
  {
    details: "Adding a server under a name that one already has replaces it, and asks first if it could do more.",
    example:
      "vyre mcp add github npm:@modelcontextprotocol/server-github --host api.github.com --key GITHUB_PERSONAL_ACCESS_TOKEN",
    shape: "{module, version, card}",
  },
)
  .argument("<name>", "the prefix of its tools")
  .argument("<source>", "npm:<package>, a folder, a tarball, a git URL, or the https URL of a remote server")
  .argument("[args...]", "its own arguments, after --")
  .option("--host <host>", "a host that it may reach: host, host:port or *.domain. Repeatable", repeated)
  .option("--key <VARIABLE>", "a variable that it reads a key from. It gets a placeholder. Repeatable", repeated)
  .option(
    "--auth <how>",
    "where its keys go, if not in a header or parameter named for it: header:<name>, query:<name> or path",
  )
  .option(
    "--header <Name: value>",
    "a header for a remote server. A key in it goes into the vault. Repeatable",
    repeated,
  )
  .option("--no-open", "if a remote server wants a sign-in, print the page's address and open no browser")
  .option("--env <NAME=value>", "a variable that is no secret. Repeatable", pairs(String))
  .option("--folder <path[:rw]>", "a folder that it may read, or with :rw change. Repeatable", repeated)
  .option("--read <tool>", "a tool that changes nothing, though the server does not say so. Repeatable", repeated)
  .option("--entry <file>", "the file to run (default: the package's program)")
  .option("--trusted", "run it with no kernel wall. Only for code that you would run directly")
  .addOption(yes)
  .action(async (name, source, args, { host, key, folder, read, header, open, yes, ...rest }) => {
    const input = {
      name,
      source,
      args,
      hosts: host,
      keys: key,
      folders: folder,
      reads: read,
      cwd: process.cwd(),
      ...rest,
    };
    const { addServer, withKeysOfUrl } = await import("./add.js");
    print(await addServer(withKeysOfUrl(input, header), { yes, open, canSignIn: session.canAsk || yes === true }));
  });

/** `vyre mcp allow`. */
export const allow = command(
  "allow",
  "review and accept what a server has asked for: refused hosts, and changed tools",
  {
    example: "vyre mcp allow github",
    shape: "{module, version, widened}",
  },
)
  .argument("<name>", "the server's name")
  .option("--host <host>", "allow this host, and none of the others that it asked for. Repeatable", repeated)
  .addOption(yes)
  .action(async (name, { host: hosts, yes }) => {
    const staged = warnOf(session, await request("server.allow", { name, hosts }, "Asking the server what it offers"));
    const output = await updateStaged(session, staged, yes);
    const done = ["Allowed.", `To go back: vyre module rollback ${name}`];
    print({ ...output, text: staged.unchanged ? `${name} has asked for nothing more.` : done });
  });

/** `vyre mcp import`. */
export const importServers = command("import", "add the servers that an agent's app already has", {
  details: "It shows what it would add, moves their keys into the vault, and lists those that it leaves alone.",
  example: "vyre mcp import claude-desktop --replace",
  shape: "{servers, added, left, replaced}",
})
  .argument("<client>", "claude-code, claude-desktop, cursor, vscode, codex, gemini or opencode, or a file of one")
  .option("--replace", "swap the imported entries for Vyre's one, and leave the rest of the file as it was")
  .option("--dry-run", "only show what it would do")
  .addOption(yes)
  .action(async (from, flags) => print(await (await import("./import.js")).importFrom(from, flags)));

/** `vyre mcp login`. */
export const login = command("login", "sign in to a remote server, in your browser", {
  details:
    "vyre mcp add does this by itself. With a vendor that registers no clients, run this first, with the URL and your own client.",
  example: "vyre mcp login flourco",
  shape: "{signedIn}",
})
  .argument("<name>", "the server's name")
  .argument("[url]", "its address, if it is not added yet")
  .option("--client-id <id>", "a client that you registered there, with the redirect http://127.0.0.1:47713/callback")
  .option("--client-secret", "that client has a secret: take it from a hidden prompt or from stdin")
  .option("--scope <scopes>", "what to ask for, with spaces between (default: what the server asks for)")
  .option("--port <port>", "another port for the redirect", whole(1, 65_535))
  .option("--no-open", "print the sign-in page's address, and open no browser")
  .action(async (name, url, { open, clientSecret: hasSecret, ...rest }) => {
    const clientSecret = hasSecret ? await secret("the client's secret") : undefined;
    const json = await (await import("./add.js")).signIn({ name, url, clientSecret, ...rest }, open);
    print({ json, text: `Signed in to ${name}.` });
  });

/** `vyre mcp logout`. */
export const logout = command("logout", "forget a remote server's sign-in", {
  example: "vyre mcp logout flourco",
  shape: "{signedOut}",
})
  .argument("<name>", "the server's name")
  .action(async (name) => {
    const json = await request("server.logout", { name });
    print({ json, text: json.signedOut ? "Its tokens are gone from the vault." : "There was no sign-in." });
  });
