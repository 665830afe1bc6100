export { type BootOptions, bootProfile, profileRows } from "./profiles/boot.js";
export { type Bundle, findBundles } from "./profiles/bundles.js";
export { profileFiles, profileNames } from "./profiles/home.js";
export { type Profile, type ProfileOptions, type RowView, readProfile } from "./profiles/profile.js";
