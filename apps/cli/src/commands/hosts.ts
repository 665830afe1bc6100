import { visible } from "@vyre/contract";
import { command } from "../frame/command.js";
import { argument } from "../frame/params.js";
import { table } from "../terminal/table.js";

const host = argument("the host that modules name");

const map = command({
  name: "hosts map",
  summary: "send a host's requests to an origin of your choice",
  details: "It is for self-hosted services, staging and tests. The origin may be private, and may be plain http.",
  params: { host, origin: argument("where they go instead") },
  example: "vyre hosts map api.flourco.example http://127.0.0.1:8080",
  shape: "{host, origin}",
  async run(input, session) {
    const json = await session.request("hosts.map", input);
    return {
      json,
      text: visible(`Requests for ${json.host} now go to ${json.origin}, with any key that is bound to it.`),
    };
  },
});

const list = command({
  name: "hosts list",
  summary: "list the mapped hosts",
  example: "vyre hosts list",
  shape: "{hosts}",
  async run(_, session) {
    const json = await session.request("hosts.list", {});
    return {
      json,
      text: table(
        session,
        json.hosts,
        { host: (row) => row.host, "goes to": (row) => row.origin },
        "No host is mapped.",
      ),
    };
  },
});

const unmap = command({
  name: "hosts unmap",
  summary: "send a host's requests to the host itself again",
  params: { host },
  example: "vyre hosts unmap api.flourco.example",
  shape: "{removed}",
  async run(input, session) {
    const json = await session.request("hosts.unmap", input);
    return { json, text: `${visible(json.removed)} is no longer mapped.` };
  },
});

export const commands = [map, list, unmap];
