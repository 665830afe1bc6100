declare const VYRE_VERSION: string | undefined;

/** The version in package.json, which the build writes in. */
export const version: string = typeof VYRE_VERSION === "string" ? VYRE_VERSION : "unbuilt";
