// Lets the user pick a cell to inspect, by a click or the arrow keys, and keeps the cursor on it.
import { find } from "../dom.js";
import { CELL } from "./camera.js";
import { clamp } from "./numbers.js";

/** @import { Camera } from "./camera.js" */
/** @import { Panel } from "./panel.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_SHARE = 0.2;

/** @type {(panel: Panel, camera: Camera) => void} */
export function connectInspector(panel, camera) {
  const { stage, rows, columns } = camera;
  const cursor = find("#cursor", SVGRectElement);

  /** @type {(column: number, row: number) => void} */
  const inspect = (column, row) =>
    panel.pick("cell", { row: clamp(row, 1, rows), column: clamp(column, 1, columns) });

  stage.addEventListener("click", (event) => {
    const { x, y } = camera.pointAt(event);
    inspect(Math.ceil(x), Math.ceil(y));
    stage.focus({ preventScroll: true });
    // On a phone the tabs are below the first screen. Scroll only as far as the narration allows.
    if (getComputedStyle(stage).position === "sticky") {
      find("#narration", HTMLElement).scrollIntoView({ block: "start" });
    }
  });
  // Dragging to pan must not focus the board, or the arrow keys would stop stepping.
  stage.addEventListener("mousedown", (event) => event.preventDefault());
  stage.addEventListener("keydown", (event) => {
    if (event.key === "Escape") find("#scrubber", HTMLElement).focus({ preventScroll: true });
    if (event.key === "Enter") panel.pick("cell");
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = arrow;
    if (event.shiftKey) camera.pan(x * camera.span * PAN_SHARE, y * camera.span * PAN_SHARE);
    else inspect(panel.cell.column + x, panel.cell.row + y);
  });
  panel.addEventListener("pick", () => {
    const { row, column } = panel.cell;
    cursor.x.baseVal.value = (column - 1) * CELL;
    cursor.y.baseVal.value = (row - 1) * CELL;
    if (panel.tab === "cell") camera.reveal({ x: column - 0.5, y: row - 0.5 });
  });
}
