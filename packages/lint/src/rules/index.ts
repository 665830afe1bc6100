import { callTarget } from "./call-target.js";
import { fastInterval } from "./fast-interval.js";
import { fastPoll } from "./fast-poll.js";
import { fetchMethod } from "./fetch-method.js";
import { forbiddenImport } from "./forbidden-import.js";
import { globalNetwork } from "./global-network.js";
import { ignoredToolKey } from "./ignored-tool-key.js";
import { noStart } from "./no-start.js";
import { notAResponse } from "./not-a-response.js";
import { outsideImport } from "./outside-import.js";
import { reservedEvent } from "./reserved-event.js";
import { retiredMember } from "./retired-member.js";
import { toolKeys } from "./tool-keys.js";
import { undeclaredDoor } from "./undeclared-door.js";
import { unresolvedImport } from "./unresolved-import.js";
import { unusedDeclaration } from "./unused-declaration.js";
import { wording } from "./wording.js";

/** The rules that hold for a file even when the entry does not reach it. */
export const FOLDER_RULES = [forbiddenImport, outsideImport];

/** The rules that need no manifest. */
export const CODE_RULES = [
  ...FOLDER_RULES,
  unresolvedImport,
  globalNetwork,
  fastInterval,
  fastPoll,
  noStart,
  reservedEvent,
  fetchMethod,
  notAResponse,
  toolKeys,
  ignoredToolKey,
  retiredMember,
];

/** The rules that compare the code with the manifest. */
export const MANIFEST_RULES = [undeclaredDoor, callTarget, wording, unusedDeclaration];
