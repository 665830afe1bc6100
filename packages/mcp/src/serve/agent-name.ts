/** A name that is safe in a caller id, a card and a log line. */
export function safeAgentName(claimed: unknown): string {
  const words =
    typeof claimed === "string"
      ? claimed
          .slice(0, 200)
          .toLowerCase()
          .match(/[a-z0-9]+/g)
      : null;
  return words?.join("-").slice(0, 40).replace(/-$/, "") ?? "agent";
}
