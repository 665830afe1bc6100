/** What the sample homes are written with. They are opened at the same moment, so nothing in them ever expires. */
export const SAMPLE = {
  at: Date.UTC(2026, 2, 2, 12),
  host: "api.flourco.example",
  passphrase: "sample rye and spelt",
  secret: "sample-flour-key-0123456789",
};
