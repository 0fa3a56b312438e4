import { isSlow } from "../progress.js";
import { FrameBuffer } from "./buffer.js";
import { stepsAfter } from "./route.js";
import { RequestSlots } from "./slots.js";

/** @import { RequestSlot } from "./slots.js" */
/** @import { Player } from "./player.js" */
/** @typedef {{ stride: number, steps: number[] }} Route */

const WINDOW_BYTES = 96_000;
const MOST_FRAMES_A_WINDOW = 64;
const NEAR_STEPS = 8;
const AFTER_THE_FRAME_MS = 10;
/**
 * Matches one frame in a window, the batch of frames that one request fetches. A window is split as
 * text, because parsing all of it at once would delay a key press.
 */
const FRAME = /<template data-step="(\d+)">(.*?)<\/template>/gs;

/** Decides which frames to fetch, so that they are buffered before they are needed. */
export class Prefetcher {
  buffer = new FrameBuffer();
  #seek = new RequestSlots("seek");
  #ahead = new RequestSlots("ahead");
  #overview = new RequestSlots("overview");
  /** @type {Route[]} */
  #routes = [];
  #timer = 0;
  #frameBytes;
  #player;

  /**
   * @param {Player} player
   * @param {string} html The frame that came with the page.
   */
  constructor(player, html) {
    this.#player = player;
    this.#frameBytes = html.length;
    this.buffer.add(player.shown, html);
  }

  /**
   * Fetches `step` if it is missing, and then what lies ahead of it.
   * @param {number} step
   * @param {Route[]} routes Where we may go next, likeliest first.
   */
  prepare(step, routes) {
    if (this.#player.connection.resting) return;
    if (!this.buffer.has(step) && !this.#seek.isPending(step))
      this.#fetch(this.#seek.idle, [step], 1);
    // Prefetching must not delay the wanted frame, either on the server or in this page.
    const { shown, playing } = this.#player;
    const jumping = !playing && !this.buffer.has(step) && Math.abs(step - shown) > NEAR_STEPS;
    this.#routes = jumping || isSlow() ? [] : routes;
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      for (const route of this.#routes) this.#fetchAhead(route);
    }, AFTER_THE_FRAME_MS);
    if (!this.buffer.hasOverview && !isSlow()) this.#fetch(this.#overview.idle, [0], 0);
  }

  /** @param {Route} route */
  #fetchAhead({ stride, steps }) {
    const missing = (/** @type {number} */ step) =>
      !this.buffer.has(step) && !this.#ahead.isPending(step);
    const start = steps.find(missing);
    if (start === undefined) return;
    const count = Math.min(Math.ceil(WINDOW_BYTES / this.#frameBytes), MOST_FRAMES_A_WINDOW);
    // The end of a loop may lie between strides, and then no other frame lines up with it.
    const rest = start % stride ? [] : stepsAfter(start, stride, count - 1, this.#player.whole);
    const window = [start, ...rest.slice(0, rest.findLastIndex(missing) + 1)];
    this.#fetch(this.#ahead.idle, window, stride);
  }

  /**
   * @param {RequestSlot | undefined} slot
   * @param {number[]} steps
   * @param {number} stride 0 for the overview, whose steps the server chooses.
   */
  async #fetch(slot, steps, stride) {
    if (!slot) return;
    const query = stride ? { start: steps[0], stride, count: steps.length } : {};
    const reply = await slot.fetch(steps, query);
    const frames = [...(reply ?? "").matchAll(FRAME)];
    for (const [, step, html = ""] of frames) {
      if (stride) this.buffer.add(Number(step), html);
      else this.buffer.keep(Number(step), html);
      this.#frameBytes = html.length;
    }
    // A reply without frames, such as a Wi-Fi log-in page, is a failure too.
    this.#player.connection.report(frames.length ? reply : null);
    this.#player.refresh();
  }
}
