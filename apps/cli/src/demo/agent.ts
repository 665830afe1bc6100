import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { launch } from "../launch.js";
import { version } from "../version.js";

/** A real MCP client on a real `vyre mcp` child, as an agent's app would start it. */
export async function connectAgent(name: string, home: string, atExit: (end: () => void) => void) {
  const client = new Client({ name, version });
  const env = { ...(process.env as Record<string, string>), VYRE_HOME: home };
  const transport = new StdioClientTransport({ ...launch("mcp", "--agent", name), env, stderr: "ignore" });
  // Left running with a call to make, the child would start the daemon again.
  atExit(() => {
    try {
      if (transport.pid) process.kill(transport.pid, "SIGKILL");
    } catch {
      // Ctrl-C reached it first.
    }
  });
  await client.connect(transport);
  return {
    tools: async () => (await client.listTools()).tools.map((tool) => tool.name),
    async call(tool: string, input: Record<string, unknown>) {
      const { content, isError, structuredContent } = await client.callTool({ name: tool, arguments: input });
      const text = content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join(" ");
      return { text, isError: isError === true, data: structuredContent };
    },
    close: () => client.close(),
  };
}
