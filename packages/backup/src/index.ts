export { CONTENTS, type Label } from "./contents.js";
export { readBackup, type Unpacked } from "./read.js";
export { finishRestore, newScratch } from "./swap.js";
export { writeBackup } from "./write.js";
