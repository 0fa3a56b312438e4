// Draws the numbers on a large board's visible cells. The server sends them packed in data-labels.
import { findAll } from "../dom.js";
import { CELL } from "./camera.js";
import { detailFetcher } from "./detail.js";
import { numbersIn } from "./numbers.js";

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
  const write = () => {
    for (const layer of findAll("[data-labels]", SVGGElement, player.frame)) {
      layer.replaceChildren(...(camera.span <= widest ? textsOf(layer, camera) : []));
    }
  };
  const fetchDetail = detailFetcher(player, camera, write);
  const draw = () => {
    write();
    if (player.root.classList.toggle("is-close", camera.span <= widest)) fetchDetail();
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
  const [top = 1, left = 1, width = columns] = numbersIn(layer.dataset.area);
  return (layer.dataset.labels ?? "").split(",").flatMap((label, index) => {
    const [x, y] = [left - 1 + (index % width), top - 1 + Math.floor(index / width)];
    if (!label || !inView(x, corner.x) || !inView(y, corner.y)) return [];
    const text = document.createElementNS(layer.namespaceURI, "text");
    text.setAttribute("x", String((x + 0.5) * CELL));
    text.setAttribute("y", String((y + 0.5) * CELL));
    text.textContent = label;
    return [text];
  });
}
