// Keeps the address bar, and the links to this page, at the current step.
import { find, findAll } from "../dom.js";

/** @import { Panel } from "./panel.js" */
/** @import { Player } from "./player.js" */

/** Safari throws after 100 history writes in 10 seconds. */
const WRITE_EVERY_MS = 250;

/** @type {(address: HTMLAnchorElement | URL, values: object) => void} */
function pointAt(address, values) {
  const query = new URLSearchParams(address.search);
  for (const [name, value] of Object.entries(values)) {
    if (value === null) query.delete(name);
    else query.set(name, String(value));
  }
  address.search = query.toString();
}

/** @type {(link: HTMLAnchorElement, step: number, current: number) => void} */
export function aim(link, step, current) {
  pointAt(link, { step });
  link.ariaDisabled = String(step === current);
}

/** @type {(player: Player, panel: Panel) => void} */
export function followInAddress(player, panel) {
  const permalink = find("#permalink", HTMLAnchorElement);
  const switches = findAll("[data-keeps-place]", HTMLAnchorElement);
  let scheduled = false;
  const write = () => {
    scheduled = false;
    const address = new URL(location.href);
    pointAt(address, { step: player.wanted, tab: null, row: null, column: null });
    if (address.href !== location.href) history.replaceState(null, "", address);
  };
  const follow = () => {
    const step = player.wanted;
    pointAt(permalink, { step });
    for (const link of switches) pointAt(link, { step, tab: panel.tab, ...panel.cell });
    if (!scheduled) setTimeout(write, WRITE_EVERY_MS);
    scheduled = true;
  };
  player.onChange(follow);
  panel.addEventListener("pick", follow);
}
