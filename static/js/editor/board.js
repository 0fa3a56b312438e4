// Applies the chosen tool to a cell of the editor's board, on a click or a key press.
import { closest, find, findAll } from "../dom.js";
import { clamp } from "../player/numbers.js";

/** @import { Session } from "./session.js" */

/** The offset and the width of the grid of cells, in a board that is 1000 units wide. */
const [MARGIN, FIELD] = [48, 936];
/** @type {Record<string, [number, number, string]>} */
const ARROWS = {
  ArrowUp: [-1, 0, "UP"],
  ArrowDown: [1, 0, "DOWN"],
  ArrowLeft: [0, -1, "LEFT"],
  ArrowRight: [0, 1, "RIGHT"],
};

/** @param {string} name */
const checked = (name) => findAll(`[name=${name}]:checked`, HTMLInputElement)[0]?.value;

/** @param {Session} session */
export function connectBoard(session) {
  const stage = find("#stage", SVGSVGElement);
  const { base, empty } = find("#editor", HTMLElement).dataset;
  let cell = { row: 1, column: 1 };

  /** @type {(row: number, column: number) => void} */
  const moveTo = (row, column) => {
    const size = Number(session.draft.size);
    cell = { row: clamp(row, 1, size), column: clamp(column, 1, size) };
    const side = FIELD / size;
    const box = {
      x: MARGIN + (cell.column - 1) * side,
      y: MARGIN + (cell.row - 1) * side,
      width: side,
      height: side,
    };
    for (const [name, value] of Object.entries(box))
      find("#cursor", SVGElement).setAttribute(name, String(value));
  };
  const describe = () => {
    /** @type {[number[], string][]} */
    const contents = JSON.parse(find("#contents", HTMLElement).dataset.contents ?? "[]");
    const held = contents.find(([at]) => at[0] === cell.row && at[1] === cell.column)?.[1];
    const [row, column] = [cell.row, cell.column].map((line) => line - 1 + Number(base));
    return `(${row}, ${column}) ${held ?? empty}`;
  };
  const useTool = () => {
    // While steering, a click still places apples.
    const tool =
      checked("tool") === "steer"
        ? findAll("[name=tool]", HTMLInputElement)[0]?.value
        : checked("tool");
    session.act({ action: tool ?? "", direction: checked("direction") ?? "", ...cell });
  };

  stage.addEventListener("click", (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      stage.getScreenCTM()?.inverse(),
    );
    if (Math.min(at.x, at.y) < MARGIN) return;
    const line = (/** @type {number} */ along) =>
      Math.ceil(((along - MARGIN) * Number(session.draft.size)) / FIELD);
    moveTo(line(at.y), line(at.x));
    useTool();
  });
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, steering] = [ARROWS[event.key], checked("tool") === "steer"];
    // The steering keys keep working when a click has moved the focus to a button.
    const steers = steering && (arrow || event.key === "Backspace");
    if (event.target !== stage && (!steers || closest(event, "input, textarea, select"))) return;
    const heading = findAll("[data-key]", HTMLInputElement).find(
      (each) => each.dataset.key === event.key,
    );
    if (arrow && steering) session.act({ action: "steer", direction: arrow[2] });
    else if (arrow) {
      moveTo(cell.row + arrow[0], cell.column + arrow[1]);
      find("#announcer", HTMLElement).textContent = describe();
    } else if (event.key === "Backspace" && steering) session.act({ action: "back" });
    else if (heading) {
      heading.checked = find("[name=tool]", HTMLInputElement).checked = true;
      useTool();
    } else if (event.key === " " || event.key === "Enter") useTool();
    else return;
    event.preventDefault();
  });
  // After a click on a tool, the keys should work on the board at once.
  for (const label of findAll(".tools label", HTMLElement)) {
    label.addEventListener("pointerup", () =>
      setTimeout(() => stage.focus({ preventScroll: true })),
    );
  }
  session.addEventListener("change", () => {
    moveTo(cell.row, cell.column);
    const told = checked("tool") === "steer" || document.querySelector("#remark.alert");
    find("#announcer", HTMLElement).textContent = told
      ? find("#remark", HTMLElement).textContent
      : describe();
  });
  moveTo(1, 1);
}
