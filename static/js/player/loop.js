// Runs the loop controls, which make playback repeat a range of steps.
import { find } from "../dom.js";
import { clamp } from "./numbers.js";

/** @import { Player } from "./player.js" */
/** @import { Span } from "./route.js" */

const USUAL_LENGTH = 10;

/**
 * @param {Player} player
 * @returns {{ setLoop: (loop: Span | null) => void, endLoopHere: (end: keyof Span) => void }}
 */
export function connectLoop(player) {
  const button = find("#loop", HTMLElement);
  const band = find("#loop-band", SVGElement);
  const fields = {
    first: find("#loop-from", HTMLInputElement),
    last: find("#loop-to", HTMLInputElement),
  };

  /** @param {Span | null} loop */
  const set = (loop) => {
    const { first, last } = loop ?? { first: 0, last: 0 };
    player.loop = loop;
    button.ariaPressed = String(Boolean(loop));
    find("#loop-range", HTMLElement).hidden = !loop;
    fields.first.valueAsNumber = first;
    fields.last.valueAsNumber = last;
    band.setAttribute("x", `${100 * player.share(first)}%`);
    band.setAttribute("width", `${100 * player.share(last - first)}%`);
    if (player.playing) player.play(player.direction);
  };

  /**
   * Moves one end of the loop to a step. The other end stays if it can.
   * @type {(end: keyof Span, step: number) => void}
   */
  const setEnd = (end, step) => {
    if (!player.last) return;
    let { first, last } = player.loop ?? player.whole;
    if (end === "first") {
      first = clamp(step, 0, player.last - 1);
      if (last <= first || !player.loop) last = Math.min(first + USUAL_LENGTH, player.last);
    } else {
      last = clamp(step, 1, player.last);
      if (last <= first || !player.loop) first = Math.max(last - USUAL_LENGTH, 0);
    }
    set({ first, last });
  };

  button.addEventListener("click", () => {
    if (player.loop) set(null);
    else setEnd(player.wanted < player.last ? "first" : "last", player.wanted);
  });
  for (const end of /** @type {const} */ (["first", "last"])) {
    fields[end].addEventListener("change", () => {
      const typed = Math.trunc(fields[end].valueAsNumber);
      if (Number.isNaN(typed)) set(player.loop);
      else setEnd(end, typed);
    });
  }
  return { setLoop: set, endLoopHere: (end) => setEnd(end, player.wanted) };
}
