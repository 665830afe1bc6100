// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the clients' own variables
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, personWith } from "../person.fixture.js";
import { findServers, replaceServers } from "./import.js";

const SECRET = "flour-0123456789";
const URL = "https://mcp.flourco.example/mcp";
const npx = (...args: string[]) => ({ command: "npx", args: ["-y", "flourco-mcp", ...args] });

/** What one entry comes to: its plan, or the reason that it is left alone. */
function read(entry: unknown, env = {}, files = {}) {
  const { person, home } = personWith({ "bakery/.mcp.json": { mcpServers: { flourco: entry } }, ...files }, env);
  const { servers, left } = findServers("claude-code", person);
  const { entries: _, ...plan } = servers[0] ?? { reason: left[0]?.reason };
  return JSON.parse(JSON.stringify(plan).replaceAll(home, "~"));
}

test.each([
  ["claude-code", ".claude.json", { mcpServers: { flourco: { ...npx(), env: { API_KEY: "${FLOUR:-none}" } } } }],
  [
    "claude-desktop",
    ".config/Claude/claude_desktop_config.json",
    { mcpServers: { flourco: { ...npx(), env: { API_KEY: SECRET } } } },
  ],
  ["cursor", "bakery/.cursor/mcp.json", { mcpServers: { flourco: { ...npx(), env: { API_KEY: "${env:FLOUR}" } } } }],
  ["vscode", "bakery/.vscode/mcp.json", { servers: { flourco: { ...npx(), envFile: "${workspaceFolder}/.env" } } }],
  [
    "vscode",
    ".config/Code/User/settings.json",
    { mcp: { servers: { flourco: { ...npx(), env: { API_KEY: SECRET } } } } },
  ],
  [
    "gemini",
    ".gemini/settings.json",
    { mcp: { allowed: ["flourco"] }, mcpServers: { flourco: { ...npx(), env: { API_KEY: "$FLOUR" } } } },
  ],
  [
    "opencode",
    "bakery/opencode.jsonc",
    {
      mcp: { flourco: { type: "local", command: ["npx", "flourco-mcp"], environment: { API_KEY: "{file:~/flour}" } } },
    },
  ],
  [
    "codex",
    ".codex/config.toml",
    "[mcp_servers.flourco]\ncommand = 'npx'\nargs = ['flourco-mcp',]\nenv_vars = ['API_KEY']",
  ],
])("the server and its key are found in the configuration of %s (%s)", (client, file, content) => {
  const files = { [file]: content, "bakery/.env": `# flour\nAPI_KEY="${SECRET}"\n`, flour: `${SECRET}\n` };
  const { person } = personWith(files, { FLOUR: SECRET, API_KEY: SECRET });
  const { servers, left } = findServers(client, person);
  expect(left).toEqual([]);
  expect(servers).toMatchObject([
    { name: "flourco", source: "npm:flourco-mcp", keys: [{ variable: "API_KEY", value: SECRET }] },
  ]);
  expect(servers[0]?.env).toEqual({});
});

test.each([
  [{ command: "/usr/local/bin/npx", args: ["--yes", "flourco-mcp@1", "--rye"] }],
  [{ command: "cmd", args: ["/c", "npx", "-y", "flourco-mcp@1", "--rye"] }],
  [{ command: "cmd.exe", args: ["/d", "/C", "npx -y flourco-mcp@1 --rye"] }],
  [{ command: "C:\\Program Files\\nodejs\\npx.cmd", args: ["flourco-mcp@1", "--rye"] }],
  [{ command: "npx -y flourco-mcp@1 --rye" }],
  [{ command: "bash", args: ["-lc", "exec npx -y 'flourco-mcp@1' --rye"] }],
  [{ command: "env", args: ["PATH=/opt/bin", "pnpm", "dlx", "flourco-mcp@1", "--rye"] }],
  [{ command: "npm", args: ["exec", "--package=flourco-mcp@1", "--", "flourco", "--rye"] }],
  [{ command: "bunx", args: ["flourco-mcp@1", "--rye"], env: null }],
])("%j runs the package", (entry) => {
  expect(read(entry)).toEqual({
    name: "flourco",
    source: "npm:flourco-mcp@1",
    args: ["--rye"],
    env: {},
    headers: {},
    keys: [],
    folders: [],
    hosts: [],
  });
});

test.each([
  [npx("--api-key", SECRET), { args: ["--api-key", "${API_KEY}"] }],
  [npx(`--accessToken=${SECRET}`), { args: ["--accessToken=${ACCESS_TOKEN}"] }],
  [npx(`--accesstoken=${SECRET}`), { args: ["--accesstoken=${ACCESSTOKEN}"] }],
  [npx(`--api-key ${SECRET}`), { args: ["--api-key ${API_KEY}"] }],
  [npx("--header", `X-API-Key: ${SECRET}`), { args: ["--header", "X-API-Key: ${X_API_KEY}"] }],
  [npx(`--header=Authorization: Token ${SECRET}`), { args: ["--header=Authorization: Token ${TOKEN}"] }],
  [{ command: `/usr/bin/npx -y flourco-mcp --token ${SECRET}` }, { args: ["--token", "${TOKEN}"] }],
  [
    { command: "npx", args: ["mcp-remote", URL, `--header=Authorization: Bearer ${SECRET}`, "--ignore-tool", "burn"] },
    { headers: { Authorization: "Bearer ${TOKEN}" }, except: ["burn"] },
  ],
  [npx("-t", "streamable-http", "-k", SECRET), { args: ["-t", "streamable-http", "-k", "${KEY}"] }],
  [{ ...npx(), env: { FLOUR_PROJECT_KEY: SECRET } }, { env: {} }],
  [npx("--team-key", SECRET), { args: ["--team-key", "${TEAM_KEY}"] }],
  [npx("${FLOUR_TOKEN}"), { args: ["${FLOUR_TOKEN}"] }],
  [npx("--config", `{"apiKey":"${SECRET}"}`), { args: ["--config", '{"apiKey":"${API_KEY}"}'] }],
  [
    { ...npx(), env: { HEADERS: `{"Authorization": "Bearer ${SECRET}"}` } },
    { env: { HEADERS: '{"Authorization": "Bearer ${TOKEN}"}' } },
  ],
  [
    { url: URL, headers: { Authorization: `Bearer ${SECRET}`, Region: "north" } },
    { headers: { Authorization: "Bearer ${TOKEN}", Region: "north" } },
  ],
  [{ httpUrl: URL, headers: { "X-Api-Key": "${FLOUR_TOKEN}" } }, { headers: { "X-Api-Key": "${FLOUR_TOKEN}" } }],
  [{ url: URL, bearer_token_env_var: "FLOUR_TOKEN" }, { headers: { Authorization: "Bearer ${FLOUR_TOKEN}" } }],
  [{ url: `${URL}?flourApiKey=${SECRET}&v=2` }, { source: `${URL}?flourApiKey=\${FLOUR_API_KEY}&v=2` }],
  [
    {
      command: "npx",
      args: ["mcp-remote@latest", URL, "--header", "Authorization:${AUTH}"],
      env: { AUTH: `Bearer ${SECRET}` },
    },
    { source: URL, headers: { Authorization: "Bearer ${TOKEN}" } },
  ],
])("the key in %j is taken out", (entry, expected) => {
  const { keys, ...plan } = read(entry, { FLOUR_TOKEN: SECRET });
  expect(plan).toMatchObject(expected);
  expect(keys).toMatchObject([{ value: SECRET }]);
  expect(JSON.stringify(plan)).not.toContain(SECRET);
});

test("a key may start with a dash, or hold a dollar sign", () => {
  expect(read(npx("--api-key", `-${SECRET}`, "--token", "-v")).keys).toMatchObject([{ value: `-${SECRET}` }]);
  expect(read({ url: `${URL}?api_key=${SECRET}$rye` }).keys).toMatchObject([{ value: `${SECRET}$rye` }]);
});

test("a secret address is a key, and ordinary settings are not", () => {
  expect(read({ url: `https://flourco.example/s/${"a1".repeat(20)}/mcp` }).source).toBe(
    "https://flourco.example/s/${URL_KEY}/mcp",
  );
  const env = {
    MAX_TOKENS: 100,
    AUTH_MODE: "oauth",
    AUTH_TYPE: "bearer_token_auth",
    PROJECT_KEY: "BAKERY_ORDERS",
    SPACE_KEY: "northwind:juniperStudioOrders-2026",
    WEBHOOK_URL: "https://flourco.example/hooks/v2",
    TOKEN_URL: "https://flourco.example/token",
    PRICE: "$five",
  };
  expect(read({ ...npx(), env })).toMatchObject({ env: { ...env, MAX_TOKENS: "100" }, keys: [] });
});

test.each(["${input:flour}", "${env:FLOUR_TOKEN}", "<YOUR_TOKEN>"])(
  "%s is a key that the person has yet to give",
  (value) => {
    expect(read({ ...npx(), env: { API_KEY: value } }).keys).toEqual([
      { variable: "API_KEY", from: expect.any(String) },
    ]);
  },
);

test("its hosts are those that it is pointed at, or else its package's usual one", () => {
  const github = { command: "npx", args: ["@modelcontextprotocol/server-github@latest"] };
  expect(read({ ...github, env: { HTTPS_PROXY: "https://proxy.juniper.example" } }).hosts).toEqual(["api.github.com"]);
  expect(read({ ...github, env: { API_URL: "https://code.juniper.example/api" } }).hosts).toEqual([
    "code.juniper.example",
  ]);
});

test("paths become absolute, and their folders are asked for", () => {
  const entry = {
    ...npx(".", "~/recipes", "/mcp", "~/recipes/rye/x"),
    env: { NOTES: "${HOME}/notes/new.json" },
    excludeTools: ["burn"],
  };
  expect(read(entry, {}, { "recipes/rye": "", "notes/old": "" })).toMatchObject({
    args: ["~/bakery", "~/recipes", "/mcp", "~/recipes/rye/x"],
    folders: ["~/notes", "~/bakery", "~/recipes"],
    except: ["burn"],
  });
});

test("a file for Node, or a global install, is its package's folder", () => {
  const files = { "mill/package.json": {}, "mill/dist/main.js": "", "bin/keep": "" };
  const mcpServers = {
    one: { command: "node", args: ["--no-warnings", "../mill/dist/main.js"] },
    two: { command: "mill" },
  };
  const { person, home } = personWith({ ...files, "bakery/.mcp.json": { mcpServers } });
  symlinkSync("../mill/dist/main.js", join(home, "bin/mill"));
  const mill = { source: join(home, "mill"), entry: "dist/main.js" };
  expect(findServers(".mcp.json", { ...person, env: { PATH: join(home, "bin") } }).servers).toMatchObject([mill, mill]);
});

test.each([
  [{ command: "uvx", args: ["flourco"] }, /Python/],
  [{ command: "docker", args: ["run", "-i", "flourco"] }, /container/],
  [{ command: "sh", args: ["-c", "cd mill && npx flourco-mcp"] }, /shell script/],
  [{ ...npx(), disabled: true }, /switched off/],
  [npx(`postgresql://kit:${SECRET}@db.example/flour`), /database/],
  [{ ...npx(), env: { AWS_SECRET_ACCESS_KEY: SECRET } }, /must hold the real AWS_SECRET_ACCESS_KEY/],
  [npx("${REGION}"), /REGION, which is not set/],
  [{ url: "http://localhost:3845/mcp" }, /on this computer/],
  [{ url: `https://kit:${SECRET}@flourco.example` }, /password inside/],
  [{ url: `https://${SECRET}@flourco.example` }, /password inside/],
  [{ url: URL, auth: { CLIENT_ID: "kit", CLIENT_SECRET: SECRET } }, /client of its own/],
  [{ command: "npx", args: ["mcp-remote", URL, `--header-command=echo ${SECRET}`] }, /run with --header-command,/],
  [{ command: "npx", args: ["mcp-remote", URL, "--ignore-tool", "burn*"] }, /by a pattern/],
  [{ command: "npx", args: [`git+https://${SECRET}@code.example/flour.git`] }, /from git or a URL/],
  [{ command: "npx", args: ["juniper/flourco-mcp"] }, /from git or a URL/],
  [{ command: `C:\\Program Files\\mill.exe --token ${SECRET}` }, /^mill is not a Node program/],
  [{ command: "npx", args: ["-y", "@modelcontextprotocol/server-memory"] }, /set MEMORY_FILE_PATH/],
  [npx("./gone"), /bakery\/gone does not exist/],
  [{ ...npx(), env: { NOTES: "~/notes.json" } }, /directly in your home folder/],
  [{ command: "npx", args: "flourco-mcp" }, /"args" is not a list/],
  ["npx flourco-mcp", /neither a command nor a URL/],
  [{ ...npx(), env: { CHAT_URL: `https://hooks.flourco.example/services/${SECRET}` } }, /webhook/],
  [npx("--webhook", `https://flourco.example/in/${SECRET}`), /webhook/],
])("%j is left alone, with a reason that holds no key", (entry, reason) => {
  expect(read(entry)).toEqual({ reason: expect.stringMatching(reason) });
  expect(read(entry).reason).not.toContain(SECRET);
});

const BOTH = { Mill: npx("--mill"), flourco: npx() };

test.each([
  [
    "claude-code",
    {
      "bakery/.mcp.json": { mcpServers: BOTH },
      "bakery/.claude/settings.local.json": { disabledMcpjsonServers: ["Mill"] },
      ".claude/settings.json": { permissions: { deny: ["Bash(rm *)", "mcp__flourco__burn"] } },
    },
  ],
  [
    "gemini",
    {
      "bakery/.gemini/settings.json": { mcpServers: { ...BOTH, flourco: { ...npx(), excludeTools: ["burn"] } } },
      ".gemini/mcp-server-enablement.json": { mill: { enabled: false } },
    },
  ],
  ["opencode", { "bakery/opencode.json": { mcp: BOTH, tools: { "Mill*": false, flourco_burn: false } } }],
  ["opencode", { "bakery/opencode.json": { mcp: BOTH, permission: { "Mill_*": "deny", flourco_burn: "deny" } } }],
])("what %s has switched off elsewhere stays off", (client, files) => {
  expect(findServers(client, personWith(files).person)).toMatchObject({
    servers: [{ name: "flourco", except: ["burn"] }],
    left: [{ name: "Mill", reason: "it is switched off" }],
  });
});

test("a project's entries are read from that project, and twins are one server", () => {
  const { person, home, write } = personWith();
  const projects = {
    [person.cwd]: { mcpServers: { "Flour Co": npx() }, disabledMcpServers: ["old"] },
    [join(home, "mill")]: { mcpServers: { mill: npx() } },
  };
  write(".claude.json", {
    projects,
    mcpServers: { flour_co: npx(), "flour.co": npx("--rye"), old: npx(), vyre: launch },
  });
  const { servers, left } = findServers("claude-code", person);
  expect(servers).toMatchObject([{ name: "flour-co", entries: [{ name: "Flour Co" }, { name: "flour_co" }] }]);
  expect(left.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([
    expect.stringMatching(/^flour.co: another server/),
    "old: it is switched off",
    expect.stringMatching(/^mill: it belongs to the project/),
  ]);
});

test("replacing swaps the entries for Vyre's and leaves every other byte", () => {
  const file = (...servers: string[]) =>
    ["// mine", "{", '  "servers": {', ...servers, "  },", '  "inputs": [ ],', "}", ""].join("\n");
  const python = ["    // the scales", '    "scales": {"command": "uvx"}'];
  const flour = `    "a": {"command": "npx flourco-mcp --token ${SECRET}"}, // was ${SECRET}`;
  const last = '    "b": {"command": "npx mill-mcp"}';
  const { person, read } = personWith({
    "bakery/.vscode/mcp.json": file(flour, python[0], `${python[1]}, /* kept */`, last),
  });
  replaceServers(findServers("vscode", person).servers, { command: "vyre", args: [] });
  const vyre = ['    "vyre": {', '      "type": "stdio",', '      "command": "vyre",', '      "args": []', "    },"];
  expect(read("bakery/.vscode/mcp.json")).toBe(file(...vyre, python[0], `${python[1]} /* kept */`));
});

test("in TOML a server's subtables and dotted keys go with it, and an entry that changed meanwhile stays", () => {
  const kept = '# mine\nmodel = "rye"\n[mcp_servers]\n';
  const mill = (version: number) => `# the mill\n[mcp_servers."the mill"]\ncommand = "npx mill-mcp@${version}"\n`;
  const text = (version: number) =>
    `${kept}flourco.command = "npx flourco-mcp"\n${mill(version)}[mcp_servers.flourco.env]\nTOKEN = "${SECRET}"\n`;
  const { person, read, write } = personWith({ ".codex/config.toml": text(1) });
  const { servers } = findServers("codex", person);
  write(".codex/config.toml", text(2));
  replaceServers(servers, launch);
  expect(read(".codex/config.toml")).toBe(
    `${kept}${mill(2)}\n[mcp_servers.vyre]\ncommand = "/opt/vyre"\nargs = ["mcp"]\nrequired = true\n`,
  );
});

test("an unknown name lists the clients, and a client with no file says where it looked", () => {
  const { person } = personWith();
  expect(() => findServers("claude", person)).toThrow(/neither a file nor a client.*claude-code/);
  expect(() => findServers("cursor", person)).toThrow(/no configuration at .*\.cursor\/mcp\.json/);
});
