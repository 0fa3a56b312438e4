// Runs the "Copy board as text" button, which fetches the text from the server.
import { copyAndTell, tell } from "../copy.js";
import { find } from "../dom.js";
import { RequestSlots } from "./slots.js";

/** @import { Panel } from "./panel.js" */
/** @import { Player } from "./player.js" */

/** @type {(player: Player, panel: Panel) => void} */
export function connectBoardText(player, panel) {
  const button = find("#copy-board", HTMLElement);
  const slots = new RequestSlots("text");
  button.addEventListener("click", async () => {
    const slot = slots.idle;
    if (!slot) return;
    const { array } = panel;
    const reply = await slot.fetch([player.shown], { step: player.shown, array: array.value });
    if (reply === null) tell(button.dataset.failed);
    else copyAndTell(slot.element.textContent, array);
  });
}
