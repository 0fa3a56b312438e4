// Shows what the page is busy with: downloads, and the stage of a run.
import { find } from "../dom.js";
import { words } from "./page.js";

const box = find("#progress", HTMLElement);
const title = find("#stage-title", HTMLElement);
const count = find("#stage-count", HTMLElement);
const bar = find("progress", HTMLProgressElement, box);
let done = 0;
let total = 0;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/**
 * Shows a download's progress, or hides it. Without `done`, the server is still fetching the file.
 * @type {(name: string, state: {size: number, done?: number} | null) => void}
 */
export function showDownload(name, state) {
  const row = document.querySelector(`[data-download="${name}"]`);
  if (!(row instanceof HTMLElement)) return;
  row.hidden = !state;
  if (!state) return;
  const sizes = { size: megabytes(state.size), done: megabytes(state.done ?? 0) };
  const text = words(state.done === undefined ? "fetching" : "downloaded", sizes);
  find("span", HTMLElement, row).textContent = text;
  setBar(find("progress", HTMLProgressElement, row), state.done, state.size);
}

/**
 * Shows a stage or, with null, that the page is idle.
 * @param {string | null} name
 * @param {number} [runs] How many runs the stage has, if that is known.
 */
export function showStage(name, runs = 0) {
  box.hidden = !name;
  title.textContent = name && words(name);
  [done, total] = [0, runs];
  drawCount();
}

export function countRun() {
  done++;
  drawCount();
}

function drawCount() {
  const shown = Math.min(done, total).toLocaleString();
  count.textContent = total ? `${shown} / ${total.toLocaleString()}` : "";
  setBar(bar, total ? done : undefined, total);
}

/** @type {(element: HTMLProgressElement, value: number | undefined, most: number) => void} */
function setBar(element, value, most) {
  if (value === undefined) element.removeAttribute("value");
  else element.value = value / most;
}
