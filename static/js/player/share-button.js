// Opens the Share dialog, whose script is loaded only then, to keep the first download small.
import { find } from "../dom.js";

/** @param {import("./player.js").Player} player */
export function connectShareButton(player) {
  find("#open-share", HTMLElement).addEventListener("click", async (event) => {
    event.preventDefault();
    player.pause();
    (await import("../share.js")).openShare(player.wanted, player.loop);
  });
}
