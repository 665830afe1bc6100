export { CONTENTS } from "./contents.js";
export { readBackup } from "./read.js";
export { finishRestore, newScratch } from "./swap.js";
export { writeBackup } from "./write.js";
