export { openProfile } from "./open-profile.js";
export { listProfiles, type ProfileDetails, type ProfileSummary, showProfile } from "./show-profile.js";
export { VyreTools } from "./vyre-tools.js";
