import { type Failure, type Manifest, toFailure } from "@vyre/contract";
import type { Finding, Place } from "@vyre/findings";
import { type DoorUse, type Driver, type HostSide, type ModuleSource, sandboxed } from "@vyre/host";
import type { ExampleRun } from "@vyre/plans";
import type { Wall } from "@vyre/sandbox";
import { openRig, type Rig, type RigOptions } from "../rig.js";
import { placeInStack } from "./places.js";
import { refusalFinding } from "./refusals.js";

const MOST_KEPT = 1000;

/** What a trial is run on. */
export interface Subject extends Pick<RigOptions, "timing"> {
  dir: string;
  data: string;
  wall: Wall;
  install: boolean;
  /** Where a tool is registered. With no name, where `start` is. */
  placeOf(tool?: string): Place;
  findings: Finding[];
}

/** One module in the sandbox, under conformance. */
export interface Trial extends Subject {
  rig: Rig;
  source: ModuleSource;
  /** The names that `ctx.tool` has taken since this was last cleared. */
  registered: Set<string>;
  /** Each run of an example so far, with its writes. */
  runs: (ExampleRun & { tool: string })[];
  /** The refusals since the last `reportRefusals`. */
  refused: { use: DoorUse; failure: Failure }[];
  /** The message of every error that a door threw at the module, such as one for a URL that is not https. */
  thrownAtIt: Set<string>;
  /**
   * Reports what the doors refused, whether or not the module caught it. `otherwise` words a refusal with no code of
   * its own. Returns the refusals' messages.
   */
  reportRefusals(place: Place, otherwise: (reason: string) => Finding): string[];
  placeIn(stack: string): Place | undefined;
  /** Where an uncoded error was thrown, going by the stack that the module logged for it. */
  placeOfThrow(failure: Failure): Place | undefined;
}

export function openTrial(subject: Subject, manifest: Manifest): Trial {
  const { dir, data, wall, timing, findings } = subject;
  const registered = new Set<string>();
  const refused: Trial["refused"] = [];
  const runs: Trial["runs"] = [];
  let seenDir = dir;

  const rig = openRig(
    manifest,
    { timing },
    {
      onDoor: ({ door, args }) => void (door === "tool" && registered.add(String(args.name))),
      onWrite: (tool, write, answer) => void runs.findLast((run) => run.tool === tool)?.writes.push({ write, answer }),
      onRefusal: (use, failure) => void (refused.length < MOST_KEPT && refused.push({ use, failure })),
    },
  );
  const thrownAtIt = new Set<string>();
  function noted(thrown: unknown): never {
    if (thrownAtIt.size < MOST_KEPT) thrownAtIt.add(toFailure(thrown).message);
    throw thrown;
  }
  const launch: Driver = async (module, host) => {
    const door: HostSide["door"] = (...use) => {
      try {
        const value = host.door(...use);
        return value instanceof Promise ? value.catch(noted) : value;
      } catch (thrown) {
        return noted(thrown);
      }
    };
    const instance = await sandboxed({ wall, trusted: true })(module, { ...host, door });
    seenDir = instance.dir ?? dir;
    return instance;
  };
  const placeIn = (stack: string) => placeInStack(stack, seenDir);

  return {
    ...subject,
    rig,
    source: { manifest, dir, data, launch },
    registered,
    runs,
    refused,
    thrownAtIt,
    placeIn,
    reportRefusals: (place, otherwise) =>
      refused.splice(0).map(({ use, failure }) => {
        const at = use.door === "tool" ? subject.placeOf(String(use.args.name)) : place;
        findings.push(refusalFinding(failure, at) ?? otherwise(failure.message));
        return failure.message;
      }),
    placeOfThrow({ code, message }) {
      if (code !== "failed") return undefined;
      const lines = rig.services.logs.read(manifest.name, { level: "error", limit: 10 }).reverse();
      return lines.map((line) => (line.message.includes(message) ? placeIn(line.message) : undefined)).find(Boolean);
    },
  };
}
