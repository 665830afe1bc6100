import { visible } from "@vyre/contract";
import { command, group } from "../frame/command.js";
import { print, request, session } from "../frame/session.js";
import { table } from "../terminal/table.js";

const map = command("map", "send a host's requests to an origin of your choice", {
  details: "It is for self-hosted services, staging and tests. The origin may be private, and may be plain http.",
  example: "vyre hosts map api.flourco.example http://127.0.0.1:8080",
  shape: "{host, origin}",
})
  .argument("<host>", "the host that modules name")
  .argument("<origin>", "where they go instead")
  .action(async (host, origin) => {
    const json = await request("hosts.map", { host, origin });
    print({
      json,
      text: visible(`Requests for ${json.host} now go to ${json.origin}, with any key that is bound to it.`),
    });
  });

const list = command("list", "list the mapped hosts", {
  example: "vyre hosts list",
  shape: "{hosts}",
}).action(async () => {
  const json = await request("hosts.list", {});
  print({
    json,
    text: table(session, json.hosts, { host: (row) => row.host, "goes to": (row) => row.origin }, "No host is mapped."),
  });
});

const unmap = command("unmap", "send a host's requests to the host itself again", {
  example: "vyre hosts unmap api.flourco.example",
  shape: "{removed}",
})
  .argument("<host>", "the host that modules name")
  .action(async (host) => {
    const json = await request("hosts.unmap", { host });
    print({ json, text: `${visible(json.removed)} is no longer mapped.` });
  });

/** `vyre hosts`. */
export const hosts = group("hosts", "send a host's requests somewhere else", [map, list, unmap]);
