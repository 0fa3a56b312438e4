// Marks the input's lines that are in effect, and keeps them in view.
import { find } from "../dom.js";
import { numbersIn } from "./numbers.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectListing(player) {
  const listing = find("#input-text", HTMLElement);
  let marked = "";
  player.onChange(() => {
    const { lines = "" } = player.frame.dataset;
    if (lines === marked) return;
    marked = lines;
    for (const line of listing.querySelectorAll("[aria-current]")) line.ariaCurrent = null;
    const current = numbersIn(lines).flatMap((line) => listing.children[line - 1] ?? []);
    for (const line of current) line.ariaCurrent = "true";
    // Avoid scrollIntoView, which would scroll the whole page on a phone.
    requestAnimationFrame(() => {
      if (!(current[0] instanceof HTMLElement)) return;
      const top = current[0].offsetTop - listing.scrollTop;
      const room = listing.clientHeight - current[0].offsetHeight;
      if (top < 0 || top > room) listing.scrollTop += top - room / 3;
    });
  });
}
