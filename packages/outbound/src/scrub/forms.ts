/** The base64 characters that depend on these bytes alone, for each place they can start in a longer text. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    const [start, end] = [Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3)];
    return [shifted.toString("base64").slice(start, end), shifted.toString("base64url").slice(start, end)];
  });
}

/** The literal spellings of a secret that are searched for. */
export function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Percent escapes are undone byte by byte, which reads UTF-8 as Latin-1.
  const bytewise = bytes.toString("latin1");
  return [
    secret,
    // Host names and header names come back in lower case.
    secret.toLowerCase(),
    bytewise,
    bytewise.replaceAll(" ", "+"),
    encodeURIComponent(secret),
    JSON.stringify(secret).slice(1, -1),
    bytes.toString("hex"),
    bytes.toString("hex").toUpperCase(),
    bytes.toString("base64"),
    bytes.toString("base64url"),
    ...base64Cores(bytes),
  ];
}
