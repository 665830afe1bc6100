import { RESERVED_NAMES } from "../names.js";
import type { Rule } from "./rule.js";

/** A module says what it is, under a name of its own, and can load somewhere. */
export const identity: Rule = ({ name, roles, requires = [] }, report) => {
  if (name && RESERVED_NAMES.includes(name)) report(["name"], "reserved-name", { name });
  if (roles?.every((role) => role === "windows")) report(["roles"], "loads-nowhere", { roles: JSON.stringify(roles) });
  const required = Array.isArray(requires) ? requires : Object.keys(requires);
  if (name && required.includes(name)) report(["requires"], "requires-itself", { name });
};
