import { find } from "../dom.js";
import { Connection } from "./connection.js";
import { Glide } from "./glide.js";
import { clamp } from "./numbers.js";
import { Prefetcher } from "./prefetcher.js";
import { stepsAfter, strideAt } from "./route.js";

/** @import { Span } from "./route.js" */

const STEP_GLIDE_MS = 240;
const LONGEST_GLIDE_MS = 500;
const FASTEST_GLIDING_SPEED = 15;
const SECONDS_AHEAD = 3;
/** How many frames to buffer each way: enough for a held arrow key during a slow round trip. */
const FRAMES_AROUND = 24;
/** Fast playback may skip this many late frames before it waits. */
const MOST_SKIPPED = 4;

/**
 * Runs playback, and tracks which step is wanted and which is shown. Fires "change" on any change.
 * A reply only fills the buffer, so a late one can never replace a newer frame.
 */
export class Player extends EventTarget {
  /** The playback speed, in steps per second. */
  speed = 1;
  playing = false;
  dragging = false;
  /** The direction of the latest move: 1 for forwards, -1 for backwards. */
  direction = 1;
  /** @type {Span | null} */
  loop = null;
  root = find("#player", HTMLElement);
  frame = find("#frame", HTMLElement);
  first = Number(this.root.dataset.first ?? 0);
  last = Number(this.root.dataset.last);
  whole = { first: this.first, last: this.last };
  shown = Number(this.root.dataset.at ?? this.frame.dataset.step);
  wanted = this.shown;
  connection = new Connection();
  #glide = new Glide(this.frame);
  /** @type {Prefetcher} */
  #prefetcher = new Prefetcher(this, this.frame.outerHTML);
  /** How many steps the playback clock is ahead of the wanted step. */
  #due = 0;
  #tickRequest = 0;

  constructor() {
    super();
    this.connection.addEventListener("retry", () => this.refresh());
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.addEventListener("change", listener);
  }

  /**
   * Pauses and goes to a step. A step outside the replay goes to the nearest end.
   * @param {number} step
   */
  go(step) {
    this.#stop();
    const target = clamp(step, this.first, this.last);
    this.direction = Math.sign(target - this.wanted) || this.direction;
    this.wanted = target;
    this.refresh();
  }

  play(direction = 1) {
    if (this.first === this.last) return;
    this.#stop();
    this.direction = direction;
    const { first, last } = this.loop ?? this.whole;
    const outside = this.wanted < first || this.wanted > last;
    if (outside || this.wanted === this.#end(direction)) this.wanted = this.#end(-direction);
    // When playback resumes instead of restarting, its first move comes at once.
    else this.#due = 1;
    this.playing = true;
    this.#tickAfter(performance.now());
    this.refresh();
  }

  pause() {
    this.go(this.wanted);
  }

  /**
   * Returns how far along the replay a step is, from 0 to 1. A replay may have only one step.
   * @param {number} step
   */
  share(step) {
    return (step - this.first) / (this.last - this.first || 1);
  }

  /** Shows the wanted frame (in a drag, the nearest buffered one), and fetches what is missing. */
  refresh() {
    this.#show(
      this.dragging ? this.#prefetcher.buffer.nearest(this.wanted, this.shown) : this.wanted,
    );
    this.#prefetcher.prepare(this.wanted, this.#routes());
    this.dispatchEvent(new Event("change"));
  }

  #routes() {
    if (this.dragging) return [];
    const stride = strideAt(this.speed);
    if (this.playing) {
      const frames = Math.max(FRAMES_AROUND, (SECONDS_AHEAD * this.speed) / stride);
      return [{ stride: stride * this.direction, steps: this.#upcoming(frames) }];
    }
    return [this.direction, -this.direction, stride, -stride].map((each) => ({
      stride: each,
      steps: stepsAfter(this.wanted, each, FRAMES_AROUND, this.whole),
    }));
  }

  /**
   * Returns the next steps that playback will show, going round the loop once at most.
   * @param {number} count
   */
  #upcoming(count) {
    const stride = strideAt(this.speed) * this.direction;
    const steps = stepsAfter(this.wanted, stride, count, this.loop ?? this.whole);
    if (!this.loop || steps.length >= count) return steps;
    const start = this.#end(-this.direction);
    return [...steps, start, ...stepsAfter(start, stride, count - steps.length - 1, this.loop)];
  }

  /** @param {number} step */
  #show(step) {
    const text = this.#prefetcher.buffer.get(step);
    if (step === this.shown || text === undefined) return;
    const swap = () => htmx.swap({ text, target: this.frame, swap: "outerMorph" });
    this.#glide.around(swap, step - this.shown, this.#glideTiming());
    this.shown = step;
  }

  #glideTiming() {
    if (!this.playing) return { duration: STEP_GLIDE_MS, easing: "ease-out" };
    if (this.speed > FASTEST_GLIDING_SPEED) return null;
    const interval = 1000 / this.speed;
    // When one glide runs into the next, easing would make the motion pulse.
    const easing = interval <= LONGEST_GLIDE_MS ? "linear" : "ease-in-out";
    return { duration: Math.min(interval, LONGEST_GLIDE_MS), easing };
  }

  /** @param {number} then */
  #tickAfter(then) {
    this.#tickRequest = requestAnimationFrame((now) => {
      this.#tickAfter(now);
      if (this.shown === this.wanted) this.#advance(Math.max(now - then, 0) / 1000);
    });
  }

  /** @param {number} seconds */
  #advance(seconds) {
    const stride = strideAt(this.speed);
    const reach = stride > 1 ? MOST_SKIPPED : 1;
    const ahead = (/** @type {number} */ step) => (step - this.wanted) * this.direction;
    const wrapping = this.wanted === this.#end(this.direction);
    const cost = (/** @type {number} */ step) => (wrapping ? stride : ahead(step));
    this.#due = Math.min(this.#due + seconds * this.speed, stride * reach + 1);
    const next = this.#upcoming(wrapping ? 1 : reach).findLast(
      (step) => cost(step) > 0 && cost(step) <= this.#due && this.#prefetcher.buffer.has(step),
    );
    if (next === undefined) return;
    // After waiting for a frame, do not rush to make up the lost time.
    this.#due = Math.min(this.#due - cost(next), stride * 0.99);
    this.wanted = next;
    this.refresh();
    if (!this.loop && next === this.#end(this.direction)) this.pause();
  }

  #stop() {
    cancelAnimationFrame(this.#tickRequest);
    this.playing = false;
    this.#due = 0;
  }

  /** @param {number} direction */
  #end(direction) {
    const { first, last } = this.loop ?? this.whole;
    return direction > 0 ? last : first;
  }
}
