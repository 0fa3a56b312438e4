// Announces to a screen reader each step at which the user stops. It is silent during playback.
import { find, findAll } from "../dom.js";

/** @import { Panel } from "./panel.js" */
/** @import { Player } from "./player.js" */

/** The wait before announcing. It is longer than a held key takes to repeat. */
const SETTLE_MS = 120;

/** @type {(player: Player, panel?: Panel) => void} */
export function connectAnnouncer(player, panel) {
  const announcer = find("#announcer", HTMLElement);
  let announced = player.shown;
  let cellPicked = false;
  let timer = 0;

  /** @type {(root: Element, selector: string) => void} */
  const say = (root, selector) => {
    const parts = findAll(selector, HTMLElement, root);
    // biome-ignore lint/performance/useDomNodeTextContent: a hidden answer must not be read out.
    announcer.textContent = parts.map((part) => part.innerText.trim()).join(". ");
  };

  player.onChange(() => {
    clearTimeout(timer);
    if (player.playing || player.dragging || player.shown === announced) return;
    timer = setTimeout(() => {
      announced = player.shown;
      say(player.frame, ".moment, [aria-current], #narration");
    }, SETTLE_MS);
  });
  panel?.addEventListener("pick", () => {
    cellPicked = panel.tab === "cell";
  });
  panel?.addEventListener("swap", () => {
    if (cellPicked) say(panel.element, "[data-announce]");
    cellPicked = false;
  });
}
