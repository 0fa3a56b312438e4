// Fetches the cells in view of a board that is too large for a frame to hold all of them.
import { CELL } from "./camera.js";
import { RequestSlots } from "./slots.js";

/** @import { Camera } from "./camera.js" */
/** @import { Player } from "./player.js" */

/**
 * Returns a function that fetches the cells in view, if the frame lacks some of them.
 * @type {(player: Player, camera: Camera, onArrival: () => void) => () => Promise<void>}
 */
export function detailFetcher(player, camera, onArrival) {
  const slots = new RequestSlots("detail");
  /** The latest reply, which serves again for as long as the view stays. */
  let latest = { key: "", markup: "" };
  return async function complete() {
    const detail = player.frame.querySelector("[data-detail]");
    if (!detail || covers(detail, camera)) return;
    const { x, y } = camera.view.middle;
    const query = { step: player.shown, row: Math.ceil(y), column: Math.ceil(x) };
    const key = Object.values(query).join();
    if (key === latest.key) {
      detail.innerHTML = latest.markup;
      return onArrival();
    }
    const markup = await slots.idle?.fetch([key], query);
    if (!markup) return;
    latest = { key, markup };
    await complete();
  };
}

/** @type {(detail: Element, camera: Camera) => boolean} */
function covers(detail, { corner, span, rows, columns }) {
  const area = /** @type {SVGRectElement} */ (detail.querySelector("[data-covers]"));
  const [left = 0, top = 0, width = 0, height = 0] = [area.x, area.y, area.width, area.height].map(
    (length) => length.baseVal.value / CELL,
  );
  return (
    left <= corner.x &&
    top <= corner.y &&
    left + width >= Math.min(corner.x + span, columns) &&
    top + height >= Math.min(corner.y + span, rows)
  );
}
