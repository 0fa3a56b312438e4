// Keeps the address bar, and every link marked data-follows-step, at the current step.
import { findAll } from "../dom.js";

/** @import { Player } from "./player.js" */

/** Safari throws after 100 history writes in 10 seconds. */
const WRITE_EVERY_MS = 250;

/**
 * @param {HTMLAnchorElement | URL} address
 * @param {number} step
 */
export function pointAt(address, step) {
  const query = new URLSearchParams(address.search);
  query.set("step", String(step));
  address.search = query.toString();
}

/** @param {Player} player */
export function followInAddress(player) {
  const links = findAll("[data-follows-step]", HTMLAnchorElement);
  let scheduled = false;
  const write = () => {
    scheduled = false;
    const address = new URL(location.href);
    pointAt(address, player.wanted);
    if (address.href !== location.href) history.replaceState(null, "", address);
  };
  player.addEventListener("change", () => {
    for (const link of links) pointAt(link, player.wanted);
    if (!scheduled) setTimeout(write, WRITE_EVERY_MS);
    scheduled = true;
  });
}
