// Changelogs are for users: the changeset's own words, with no commit hashes.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine: async (_changesets, updated) =>
    updated.length > 0 ? `- Uses ${updated.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ")}.` : "",
};
