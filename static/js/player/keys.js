import { closest } from "../dom.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function connectKeys(player) {
  /** @type {Record<string, () => void>} */
  const actions = {
    Space: () => player.toggle(),
    ArrowLeft: () => player.go(player.wanted - 1),
    ArrowRight: () => player.go(player.wanted + 1),
    Home: () => player.go(0),
    End: () => player.go(player.last),
  };
  document.addEventListener("keydown", (event) => {
    const name = event.key === " " ? "Space" : event.key;
    const action = actions[name];
    if (!action || event.ctrlKey || event.altKey || event.metaKey || isTaken(event, name)) return;
    event.preventDefault();
    if (!(event.repeat && name === "Space")) action();
  });
}

/**
 * Whether the focused element has its own use for the key.
 * @param {KeyboardEvent} event
 * @param {string} name
 */
function isTaken(event, name) {
  if (closest(event, "input:not([type=range]), textarea, dialog")) return true;
  return name === "Space" && Boolean(closest(event, "button, summary"));
}
