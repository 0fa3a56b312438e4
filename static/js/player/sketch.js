// Draws a panel row's sketch (the SVG in its data-sketch) on the board, on hover or focus.
import { closest, find, findAll } from "../dom.js";

/** @import { Panel } from "./panel.js" */
/** @import { Player } from "./player.js" */

/** @type {(player: Player, panel: Panel) => void} */
export function connectSketches(player, panel) {
  const layer = find("#sketch", SVGGElement);
  const { element } = panel;

  /** @param {HTMLElement | SVGElement | null} row */
  const draw = (row) => {
    const sketch = (element.ariaBusy !== "true" && row?.dataset.sketch) || "";
    if (!sketch && !layer.firstChild) return;
    layer.innerHTML = sketch;
    player.root.classList.toggle("sketching", Boolean(sketch));
  };
  const drawFocused = () => draw(findAll(".row:focus", HTMLElement, element)[0] ?? null);

  element.addEventListener("pointerover", (event) => draw(closest(event, ".row")));
  for (const type of ["pointerleave", "focusin", "focusout"]) {
    element.addEventListener(type, drawFocused);
  }
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || closest(event, "input, select, textarea, dialog, pre")) return;
    const rows = findAll(".row", HTMLElement, element);
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !rows.length) return;
    event.preventDefault();
    rows[Math.max(rows.findIndex((row) => row.matches(":focus")) + by, 0)]?.focus();
  });
  panel.addEventListener("swap", drawFocused);
  player.onChange(() => {
    if (element.ariaBusy === "true") draw(null);
  });
}
