import { find } from "../dom.js";
import { FrameBuffer } from "./buffer.js";
import { lanesOf } from "./lanes.js";
import { stepsAfter } from "./route.js";

/** @import { Lane } from "./lanes.js" */

const WINDOW_BYTES = 96_000;
const MOST_FRAMES_A_WINDOW = 64;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/** Decides which frames to fetch, so that they are buffered before they are needed. */
export class Supply {
  buffer = new FrameBuffer();
  #seek = lanesOf("seek", (frames) => this.#receive(frames));
  #ahead = lanesOf("ahead", (frames) => this.#receive(frames));
  #overview = lanesOf("overview", (frames) => this.#receiveOverview(frames));
  #hasOverview = false;
  #failures = 0;
  #resting = false;
  #notice = find("#offline", HTMLElement);
  #frameBytes;
  #last;
  #changed;

  /**
   * @param {number} last
   * @param {number} step The step that came with the page.
   * @param {string} html Its frame.
   * @param {() => void} changed Called when frames arrive, or it is time to ask again.
   */
  constructor(last, step, html, changed) {
    this.#last = last;
    this.#changed = changed;
    this.#frameBytes = html.length;
    this.buffer.add(step, html);
  }

  /**
   * Fetches `step` if it is missing, and then what lies ahead of it.
   * @param {number} step
   * @param {{ stride: number, frames: number }[]} routes Where we may go next, likeliest first.
   */
  prepare(step, routes) {
    if (this.#resting) return;
    if (!this.buffer.has(step) && !carries(this.#seek, step)) {
      idle(this.#seek)?.send([step], { start: step, stride: 1, count: 1 });
    }
    for (const { stride, frames } of routes) this.#fetchAhead(step, stride, frames);
    if (!this.#hasOverview) idle(this.#overview)?.send([], {});
  }

  /**
   * @param {number} from
   * @param {number} stride
   * @param {number} frames
   */
  #fetchAhead(from, stride, frames) {
    const lane = idle(this.#ahead);
    if (!lane) return;
    const count = Math.min(Math.ceil(WINDOW_BYTES / this.#frameBytes), MOST_FRAMES_A_WINDOW);
    const missing = (/** @type {number} */ step) =>
      !this.buffer.has(step) && !carries(this.#ahead, step);
    const start = stepsAfter(from, stride, frames, this.#last).find(missing);
    if (start === undefined) return;
    const steps = [start, ...stepsAfter(start, stride, count - 1, this.#last)];
    steps.length = steps.findLastIndex(missing) + 1;
    lane.send(steps, { start, stride, count: steps.length });
  }

  /** @param {Map<number, string>} frames */
  #receive(frames) {
    for (const [step, html] of frames) {
      this.buffer.add(step, html);
      this.#frameBytes = html.length;
    }
    this.#finished(frames.size > 0);
  }

  /** @param {Map<number, string>} frames */
  #receiveOverview(frames) {
    for (const [step, html] of frames) this.buffer.keep(step, html);
    this.#hasOverview = frames.size > 0;
    this.#finished(this.#hasOverview);
  }

  /** @param {boolean} succeeded */
  #finished(succeeded) {
    if (succeeded) {
      this.#failures = 0;
      this.#notice.replaceChildren();
      this.#changed();
    } else if (!this.#resting) {
      this.#rest();
    }
  }

  #rest() {
    // One lost request is not worth a warning.
    if (this.#failures === 1) this.#notice.textContent = this.#notice.dataset.message ?? "";
    this.#resting = true;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
    setTimeout(() => {
      this.#resting = false;
      this.#changed();
    }, pause);
  }
}

/** @param {Lane[]} lanes */
function idle(lanes) {
  return lanes.find((lane) => !lane.steps);
}

/**
 * @param {Lane[]} lanes
 * @param {number} step
 */
function carries(lanes, step) {
  return lanes.some((lane) => lane.steps?.includes(step));
}
