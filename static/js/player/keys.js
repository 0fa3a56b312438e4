// Handles the shortcuts that _keys.html lists. Most click a button, if the page has that button.
import { closest } from "../dom.js";

/** @type {Record<string, string>} */
const BUTTONS = {
  Space: "#play",
  "Shift+Space": "#rewind",
  ArrowLeft: "#back",
  ArrowRight: "#forward",
  ",": "#back",
  ".": "#forward",
  "Shift+ArrowLeft": "#round-back",
  "Shift+ArrowRight": "#round-forward",
  Home: "#first",
  End: "#last",
  P: "#event-back",
  N: "#event-forward",
  "[": "[data-tab=cell] #change-back",
  "]": "[data-tab=cell] #change-forward",
  L: "#loop",
  C: "#copy-board",
  "+": "#zoom-in",
  "=": "#zoom-in",
  "-": "#zoom-out",
  0: "#zoom-fit",
  F: "#follow",
  "?": "#show-keys",
};

/** Without popovers, the settings stay open only while their button has the focus. */
const RELEASED = `summary, button${"popover" in document.body ? "" : ":not([popovertarget])"}`;

/** @param {Record<string, () => void>} actions Handlers for the keys that have no button. */
export function connectKeys(actions) {
  // After a click on a button, Space should still play, not press that button again. This comes
  // before the button's own handler, or a dialog that it opens would hand the focus back to it.
  const release = (/** @type {MouseEvent} */ event) =>
    event.detail && closest(event, RELEASED)?.blur();
  document.addEventListener("click", release, true);
  // Likewise, a <select> gives up the focus once the mouse has chosen from it.
  document.addEventListener("pointerdown", (event) => {
    const list = closest(event, "select");
    list?.addEventListener("change", () => list.blur(), { once: true });
  });
  document.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const button = name in BUTTONS && document.querySelector(String(BUTTONS[name]));
    const action = button instanceof HTMLElement ? () => button.click() : actions[name];
    if (!action || event.ctrlKey || event.altKey || event.metaKey || isTaken(event, name)) return;
    event.preventDefault();
    // A held key repeats a move, but must not flip a toggle back and forth.
    if (!event.repeat || !/Space|^[LFC]$/.test(name)) action();
  });
}

/** @param {KeyboardEvent} event */
function nameOf({ key, code, shiftKey }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  // With Korean input on, a letter key gives a jamo or "Process", so use the physical key.
  if (code.startsWith("Key") && !/^[!-~]$/.test(key)) return code.slice(3);
  const name = key === " " ? "Space" : key;
  return shiftKey && name.length > 1 ? `Shift+${name}` : name;
}

/**
 * Returns whether the focused element has its own use for the key.
 * @param {KeyboardEvent} event
 * @param {string} name
 */
function isTaken(event, name) {
  // For a moment after a dialog closes, the focus is still in it.
  if (closest(event, "dialog:not([open])")) return false;
  const field = closest(event, "input:not([type=range]), select, textarea, dialog");
  if (event.defaultPrevented || field) return true;
  return name === "Space" && Boolean(closest(event, "button, summary"));
}
