// @ts-check
import { connect } from "./github.js";
import { addPins } from "./pins.js";
import { addReading } from "./reading.js";
import { addWriting } from "./writing.js";

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    const github = connect(ctx);
    addReading(ctx, github);
    addWriting(ctx, github);
    addPins(ctx, github);
  },
};
