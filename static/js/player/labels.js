// Draws the numbers on a large board's visible cells. The server sends them packed in data-labels.
import { findAll } from "../dom.js";
import { CELL } from "./camera.js";

/** @import { Camera } from "./camera.js" */
/** @import { Player } from "./player.js" */

/** With this many cells across the view, the numbers are drawn on a screen of any size. */
const LEGIBLE_SPAN = 16.5;
/** The side in pixels from which a cell has room for its numbers, as in an exported picture. */
const LEGIBLE_CELL = 24;

/**
 * @param {Player} player
 * @param {Camera} camera
 * @param {{ whereverRoom?: boolean }} [options] The full player waits for a zoom even where there is
 *   room: it has a table and an inspector, and hundreds of numbers would slow its stepping.
 */
export function connectLabels(player, camera, { whereverRoom = false } = {}) {
  let widest = LEGIBLE_SPAN;
  const draw = () => {
    for (const layer of findAll("[data-labels]", SVGGElement, player.frame)) {
      layer.replaceChildren(...(camera.span <= widest ? textsOf(layer, camera) : []));
    }
  };
  let drawn = -1;
  camera.addEventListener("change", draw);
  player.onChange(() => {
    if (drawn !== player.shown && camera.span <= widest) draw();
    drawn = player.shown;
  });
  if (!whereverRoom) return;
  new ResizeObserver(() => {
    widest = Math.max(camera.fieldPixels / LEGIBLE_CELL, LEGIBLE_SPAN);
    draw();
  }).observe(player.root);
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
