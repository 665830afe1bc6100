import { badSource } from "./refusals.js";
import { SCP_LIKE } from "./source.js";

/** A git source taken apart. No part can be read as an option, a refspec or a remote helper. */
export interface GitUrl {
  remote: string;
  ref: string;
  /** The module's folder in the repository. Empty at the top. */
  folder: string;
}

const FORM = "Write it as https://code.example/juniper/bakery.git, with #<ref> or #<ref>:<folder> if needed";

function checkRemote(remote: string): void {
  if (SCP_LIKE.test(remote) && !/:[-:]/.test(remote)) return;
  const url = URL.canParse(remote) ? new URL(remote) : undefined;
  // The URL is never repeated in these refusals, since it may hold a token.
  if (!url || !/^(https|ssh|file):\/\//.test(remote)) throw badSource("a git URL must use https, ssh or file", FORM);
  if (url.password || url.search || (url.username && url.protocol !== "ssh:"))
    throw badSource("the lock file would keep the credentials in this URL", "Use ssh, or a git credential helper");
  if (/^(-|%2d)/i.test(url.hostname) || /^(-|%2d)/i.test(url.username)) throw badSource("that is not a host", FORM);
}

export function parseGitUrl(text: string): GitUrl {
  const [, remote = "", ref = "", folder = ""] = /^(?:git\+)?([^#\p{Cc}]+)(?:#([^:]*)(?::(.*))?)?$/u.exec(text) ?? [];
  checkRemote(remote);
  if (!/^(@?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+@/=,#-]*)?$/u.test(ref))
    throw badSource(`${ref} is not a branch, a tag or a commit`, FORM);
  const steps = folder.split("/").filter((step) => step !== "" && step !== ".");
  if (steps.includes("..") || /\p{Cc}/u.test(folder))
    throw badSource(`${folder} is not a folder of the repository`, FORM);
  return { remote, ref: ref || "HEAD", folder: steps.join("/") };
}
