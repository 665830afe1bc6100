import { type Manifest, visible } from "@vyre/contract";
import { capabilities, requirements, toolEntries } from "@vyre/manifest";
import type { Grants } from "@vyre/mcp-driver";
import type { Pin } from "../home/lock.js";
import { withLearnedPlans } from "../home/plans.js";
import type { Release } from "../home/releases.js";
import { sourceText } from "../sources/source.js";
import type { CardLine, CardSection, InstallCard } from "./card-type.js";
import * as say from "./lines.js";
import { serverLines } from "./server.js";

const { line } = say;

type Described = Omit<Release, "server">;

const listed = (words: string, names: string[] = []): CardLine[] =>
  names.length > 0 ? [line(`${words} ${names.join(", ")}`)] : [];

function section(id: CardSection["id"], title: string, ...lines: (CardLine[] | false)[]): CardSection {
  return { id, title, warn: id === "wall" || id === "outward", lines: lines.flatMap((some) => some || []) };
}

const commands = ({ name, does }: Manifest) => does?.commands?.map(({ verb }) => `vyre ${name} ${verb}`);

const WALLED = line("Behind a wall, with a data folder of its own and no other way out");

function serverSections(release: Described, grants: Grants, isRemote: boolean, trusted: boolean): CardSection[] {
  const lines = serverLines(release, grants, isRemote);
  return [
    section("outward", "Acts as you", lines.outward),
    section("keys", "Your accounts", lines.keys),
    section("network", "Network", lines.network),
    section("files", "Your files", lines.files),
    section("tools", "Tools", lines.tools),
    section("runs", "Runs", !trusted && !isRemote && [WALLED], [line("On demand")], lines.runs),
  ];
}

function moduleSections(
  { manifest, tools: recorded, watchers, keepsTimer }: Described,
  trusted: boolean,
): CardSection[] {
  const may = capabilities(manifest);
  const tools = withLearnedPlans(toolEntries(manifest), recorded);
  const writes = may.credentials.length + may.connections.length > 0;
  const staysUp = keepsTimer || manifest["x-keep-awake"] === true;
  const settings = manifest.settings?.map(({ key }) => key);
  const required = requirements(manifest).map((pair) => line(`Requires the module ${pair[0]}`, pair[1]));

  return [
    section(
      "outward",
      "Acts as you",
      tools.flatMap((tool) =>
        tool.outward ? [say.toolLine(tool), ...(writes || tool.sends?.length ? say.planLines(tool) : [])] : [],
      ),
    ),
    section(
      "keys",
      "Your accounts",
      may.credentials.map((entry) => say.credentialLine(entry, tools)),
      may.connections.map(say.connectionLine),
      writes && [line("It may read there freely. Each write needs your say")],
    ),
    section("network", "Network", may.hosts.map(say.hostLine)),
    section("spend", "Spends", may.dailyUsd !== null && [line(`Up to ${say.dollars(may.dailyUsd)} a day`)]),
    section("tools", "Tools", tools.filter(({ outward }) => !outward).map(say.toolLine)),
    section(
      "modules",
      "Other modules",
      may.calls.map(say.callLine),
      may.subscriptions.map(say.subscriptionLine),
      listed("Emits the events", may.emits),
      required,
    ),
    section("keeps", "Keeps", may.memory.map(say.memoryLine), listed("Has the settings", settings)),
    section(
      "shows",
      "Shows",
      may.notices.map(say.noticeLine),
      listed("Adds the commands", commands(manifest)),
      listed("Draws in the Deck:", manifest.shows?.deck),
      watchers.map(({ id, summary }) => line(`Offers the watcher ${id}, off until you turn it on`, summary.when)),
    ),
    section("runs", "Runs", !trusted && [WALLED], [
      line(staysUp ? "All the time, in the background" : "On demand"),
      ...(may.schedules ?? []).map(say.scheduleLine),
    ]),
  ];
}

export function buildCard(
  release: Described,
  { source, hash, trusted, server }: Pick<Pin, "source" | "hash" | "trusted" | "server">,
  isUnwalled?: (provider: string) => boolean,
): InstallCard {
  const { manifest } = release;
  const unwalled = (manifest.needs?.connections ?? []).filter(({ provider }) => isUnwalled?.(provider));
  const sections = [
    section("wall", "No wall", trusted && [say.TRUSTED], unwalled.map(say.unwalledLine)),
    ...(server ? serverSections(release, server, source.kind === "url", trusted) : moduleSections(release, trusted)),
  ];
  const commit = source.kind === "git" && source.commit ? ` at ${source.commit.slice(0, 12)}` : "";
  return {
    module: manifest.name,
    version: manifest.version,
    says: visible(manifest.description ?? ""),
    source: visible(sourceText(source) + commit),
    hash,
    trusted,
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}
