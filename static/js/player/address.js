// Keeps the address bar, and the links to this page, at the current step.
import { find, findAll } from "../dom.js";
import { beforeReload } from "./slots.js";

/** @import { Panel } from "./panel.js" */
/** @import { Player } from "./player.js" */

/** Limits history writes, because Safari throws after 100 in 10 seconds. */
const WRITE_EVERY_MS = 250;

/**
 * Points a link at a step, and marks it as disabled if that is the current step.
 * @type {(link: HTMLAnchorElement, step: number, current: number) => void}
 */
export function aim(link, step, current) {
  link.setAttribute("href", `?step=${step}`);
  const disabled = String(step === current);
  if (link.ariaDisabled !== disabled) link.ariaDisabled = disabled;
}

/** @type {(player: Player, panel?: Panel) => void} */
export function followInAddress(player, panel) {
  const permalink = find("#permalink", HTMLAnchorElement);
  const switches = findAll("[data-switch]", HTMLAnchorElement);
  const elsewhere = findAll("[data-at-step]", HTMLAnchorElement);
  // The codes of the paste's notices leave the address, but must survive a change of language.
  const notices = new URLSearchParams(location.search);
  for (const name of ["step", "tab", "array", "row", "column"]) notices.delete(name);
  let scheduled = false;
  const write = () => {
    scheduled = false;
    if (location.href !== permalink.href) history.replaceState(null, "", permalink.href);
  };
  const follow = () => {
    const here = `?step=${player.wanted}`;
    permalink.setAttribute("href", here);
    for (const link of elsewhere) link.search = here;
    const place = panel
      ? `${here}&tab=${panel.tab}&array=${panel.array.value}&row=${panel.cell.row}&column=${panel.cell.column}`
      : here;
    for (const link of switches) {
      link.setAttribute(
        "href",
        [place, `${notices}`, link.dataset.switch].filter(Boolean).join("&"),
      );
    }
    if (!scheduled) setTimeout(write, WRITE_EVERY_MS);
    scheduled = true;
  };
  player.onChange(follow);
  beforeReload(write);
  panel?.addEventListener("pick", follow);
}
