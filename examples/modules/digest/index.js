// @ts-check
import { addFollowing } from "./following.js";
import { addSharing } from "./sharing.js";
import { openShelf } from "./shelf.js";
import { addWriting } from "./writing.js";

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    const shelf = openShelf(ctx.store);
    addFollowing(ctx, shelf);
    const stopTimer = addWriting(ctx, shelf);
    const stopListening = addSharing(ctx, shelf);
    return {
      stop() {
        stopTimer();
        stopListening();
      },
    };
  },
};
