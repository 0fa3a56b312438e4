// Restores the step, the speed and playback after a reload that the server asks for.
import { find } from "../dom.js";
import { beforeReload } from "./slots.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function resumeAfterReload(player) {
  const key = `resume ${location.pathname}`;
  // A browser that blocks storage throws, and then the page opens paused.
  beforeReload(() => {
    const state = [player.wanted, player.speed, player.playing && player.direction];
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {}
  });
  try {
    const [step, speed, direction] = JSON.parse(sessionStorage.getItem(key) ?? "");
    sessionStorage.removeItem(key);
    const select = find("#speed", HTMLSelectElement);
    player.speed = speed;
    select.value = String(speed);
    player.go(step);
    if (direction) player.play(direction);
  } catch {}
}
