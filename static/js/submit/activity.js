// Lets the page do one long thing at a time, shows that it is busy, and stops it on request.
import { find } from "../dom.js";
import { engine } from "./engine.js";
import { Refusal, words } from "./page.js";
import { showStage } from "./progress.js";
import { clearResults, revealResults, showRefusal } from "./results.js";
import { interruptRuns } from "./runs.js";

const RUNNING = "running";
const main = find("main", HTMLElement);
const stopButton = find("#stop", HTMLButtonElement);

/** @type {AbortController | null} */
let current = null;

/** @param {AbortController | null} controller */
function setCurrent(controller) {
  current = controller;
  main.dataset.state = controller ? "busy" : "idle";
  showStage(controller && "starting");
  leaveMark(Boolean(controller));
}

/** Marks the tab as running a program. A mark that is still there on load means that it crashed. */
function leaveMark(/** @type {boolean} */ isRunning) {
  try {
    const wasRunning = sessionStorage.getItem(RUNNING);
    sessionStorage.setItem(RUNNING, isRunning ? "yes" : "");
    return wasRunning;
  } catch {
    return null;
  }
}

function stop() {
  if (!current) return;
  current.abort();
  engine.interrupt();
  interruptRuns();
  setCurrent(null);
}

/** Shows an error that ended an action. @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof Refusal)) console.warn(error);
  showRefusal(error instanceof Refusal ? error.message : words("ourFault"));
}

/**
 * Stops what the page is doing, and does something else.
 * @param {(signal: AbortSignal) => Promise<void>} action
 * @param {boolean} [keepsVerdict]
 */
export async function perform(action, keepsVerdict = false) {
  stop();
  const controller = new AbortController();
  clearResults(keepsVerdict);
  setCurrent(controller);
  revealResults();
  try {
    await action(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    interruptRuns();
    showFailure(error);
  }
  if (current === controller) setCurrent(null);
}

stopButton.addEventListener("click", () => {
  stop();
  // A verdict that is already shown stays, when only the watching is stopped.
  clearResults(true);
  find("#judge", HTMLElement).focus();
});
addEventListener("pagehide", stop);
if (leaveMark(false)) showRefusal(words("tabCrashed"));
