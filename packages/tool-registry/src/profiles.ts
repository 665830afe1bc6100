export { bootProfile, profileRows } from "./profiles/boot.js";
export { findBundles } from "./profiles/bundles.js";
export { profileFiles, profileNames } from "./profiles/home.js";
export { type Profile, type ProfileOptions, readProfile } from "./profiles/profile.js";
