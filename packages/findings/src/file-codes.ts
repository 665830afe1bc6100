import { problem, warning } from "./wording.js";

/** What can be wrong with a module's folder, and with the JSON files in it. */
export const FILE_CODES = {
  "no-manifest": problem("there is no module.json in <dir>", "Name a module's folder, or make one: vyre module new."),
  "file-missing": problem(
    "<where> names <path>, which is not a file in the folder",
    "Add the file, or correct the name.",
  ),
  "file-case": problem("<path> is saved as <actual>, and letter case matters", "Use the same letters in both places."),
  "file-outside": problem("<path> leads outside the module folder", "Copy what you need into your folder."),
  "file-unreadable": problem("<path> cannot be read (<reason>)", "Make it an ordinary file that you may read."),
  "file-too-large": problem("<path> is over the limit of <limit>", "Make it smaller, or split it."),
  "folder-too-large": problem(
    "the folder is over the limit of <limit>",
    "Remove what the module does not need to run.",
  ),
  "bad-encoding": problem("<path> is not UTF-8 text", "Save it as UTF-8."),
  "json-syntax": problem("this is not valid JSON: <reason>", "Look here for a missing comma, bracket or double quote."),
  "json-too-deep": problem("this nests past the limit of <limit> levels", "Flatten it."),
  "json-comment": warning("JSON has no comments; Vyre skips this, but other tools may not", 'Move it to an "x-" key.'),
  "json-trailing-comma": warning("a trailing comma; Vyre skips it, but other tools may not", "Remove the comma."),
  "curly-quotes": problem("JSON needs straight quotes, and <quote> is a curly quote", 'Retype each one as ".'),
  "duplicate-key": problem('"<key>" appears twice, on line <first> and line <second>', "Keep one of them."),
};
