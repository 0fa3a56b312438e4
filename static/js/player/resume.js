// Restores the player after a change of language, theme or numbering, and after a reload that the
// server asks for.
import { closest, find } from "../dom.js";
import { beforeReload } from "./slots.js";

/** @import { Camera } from "./camera.js" */
/** @import { Player } from "./player.js" */
/** @import { Span } from "./route.js" */

/**
 * @param {Player} player
 * @param {{ camera?: Camera, setLoop?: (loop: Span | null) => void }} [parts]
 */
export function resumeAfterReload(player, { camera, setLoop } = {}) {
  const key = `resume ${location.pathname}`;
  const hadNotices = Boolean(document.querySelector("#notices"));
  // A browser that blocks storage throws, and then the page opens paused.
  const keep = () => {
    const closedNotices = hadNotices && !document.querySelector("#notices");
    const more = { view: camera?.view, loop: player.loop, closedNotices };
    const state = [player.wanted, player.speed, player.playing && player.direction, more];
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {}
  };
  beforeReload(keep);
  document.addEventListener("click", (event) => {
    const opensHere = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (opensHere && closest(event, "[data-switch]")) keep();
  });
  try {
    // The page before an upgrade may have kept only the first three.
    const [step, speed, direction, more = {}] = JSON.parse(sessionStorage.getItem(key) ?? "");
    sessionStorage.removeItem(key);
    player.speed = speed;
    find("#speed", HTMLSelectElement).value = String(speed);
    player.go(step);
    if (camera && more.view) camera.view = more.view;
    if (more.loop) setLoop?.(more.loop);
    if (more.closedNotices) document.querySelector("#notices")?.remove();
    if (direction) player.play(direction);
  } catch {}
}
