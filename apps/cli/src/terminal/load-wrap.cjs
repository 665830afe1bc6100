// CommonJS, so that it loads only when a line is too long. Its `Intl.Segmenter` would slow the start of every command.
module.exports = () => require("fast-wrap-ansi");
