// Draws the numbers on a large board's visible cells. The server sends them packed in data-labels.
import { findAll } from "../dom.js";
import { CELL } from "./camera.js";

/** @import { Camera } from "./camera.js" */
/** @import { Player } from "./player.js" */

/** With more cells than this across the view, the numbers would be too small to read. */
const LEGIBLE_SPAN = 16.5;

/** @type {(player: Player, camera: Camera) => void} */
export function connectLabels(player, camera) {
  const draw = () => {
    for (const layer of findAll("[data-labels]", SVGGElement, player.frame)) {
      layer.replaceChildren(...(camera.span <= LEGIBLE_SPAN ? textsOf(layer, camera) : []));
    }
  };
  let drawn = -1;
  camera.addEventListener("change", draw);
  player.onChange(() => {
    if (drawn !== player.shown && camera.span <= LEGIBLE_SPAN) draw();
    drawn = player.shown;
  });
}

/** @type {(layer: SVGGElement, camera: Camera) => Element[]} */
function textsOf(layer, { corner, span, columns }) {
  const inView = (/** @type {number} */ at, /** @type {number} */ start) =>
    at + 1 > start && at < start + span;
  return (layer.dataset.labels ?? "").split(",").flatMap((label, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    if (!label || !inView(x, corner.x) || !inView(y, corner.y)) return [];
    const text = document.createElementNS(layer.namespaceURI, "text");
    text.setAttribute("x", String((x + 0.5) * CELL));
    text.setAttribute("y", String((y + 0.5) * CELL));
    text.textContent = label;
    return [text];
  });
}
