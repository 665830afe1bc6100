// The peer: one echo tool on the MCP SDK, written as its documentation shows, with no sandbox.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import * as z from "zod";

serveStdio(() => {
  const server = new McpServer({ name: "peer", version: "1.0.0" });
  server.registerTool(
    "echo1_say",
    { description: "Say the text back", inputSchema: z.object({ text: z.string() }) },
    ({ text }) => ({ content: [{ type: "text", text: JSON.stringify({ text }) }], structuredContent: { text } }),
  );
  return server;
});
