// "Copy board as text".
import { copyAndTell, tell } from "../copy.js";
import { find } from "../dom.js";
import { Lanes } from "./lanes.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectBoardText(player) {
  const button = find("#copy-board", HTMLElement);
  const lanes = new Lanes("text");
  button.addEventListener("click", async () => {
    const lane = lanes.idle;
    if (!lane) return;
    const reply = await lane.fetch([player.shown], { step: player.shown });
    if (reply === null) tell(button.dataset.failed);
    else copyAndTell(lane.element.textContent, button);
  });
}
