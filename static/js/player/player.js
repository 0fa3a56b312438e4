import { find } from "../dom.js";
import { Glide } from "./glide.js";
import { stepsAfter, strideAt } from "./route.js";
import { Supply } from "./supply.js";

const STEP_GLIDE_MS = 240;
const LONGEST_GLIDE_MS = 500;
const FASTEST_GLIDING_SPEED = 15;
const SECONDS_AHEAD = 3;
/** Enough for a held arrow key to outlast a slow round trip. */
const FRAMES_AROUND = 24;
/** Fast playback may pass over this many frames that are late before it waits. */
const MOST_SKIPPED = 4;

/**
 * Which step is wanted and which is shown. It sends "change" when either does.
 * A reply only fills the buffer, so a late one can never replace a newer frame.
 */
export class Player extends EventTarget {
  /** In steps per second. */
  speed = 1;
  playing = false;
  dragging = false;
  /** Of the latest move: 1 or -1. */
  direction = 1;
  #frame = find("#frame", HTMLElement);
  #glide = new Glide(this.#frame);
  #supply;
  /** Steps that the clock has run past the wanted one. */
  #due = 0;
  #tickRequest = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    super();
    this.root = root;
    this.last = Number(root.dataset.last);
    this.shown = Number(this.#frame.dataset.step);
    this.wanted = this.shown;
    this.#supply = new Supply(this.last, this.shown, this.#frame.outerHTML, () => this.refresh());
  }

  /**
   * Pauses and goes to a step, or to the nearest end.
   * @param {number} step
   */
  go(step) {
    this.#stop();
    const target = Math.min(Math.max(step, 0), this.last);
    this.direction = Math.sign(target - this.wanted) || this.direction;
    this.wanted = target;
    this.refresh();
  }

  /** @param {number} [direction] */
  play(direction = 1) {
    this.#stop();
    if (this.wanted === this.#end(direction)) this.wanted = this.#end(-direction);
    // Unless it starts afresh, the first move comes at once.
    else this.#due = 1;
    this.direction = direction;
    this.playing = true;
    this.#tickAfter(performance.now());
    this.refresh();
  }

  pause() {
    this.go(this.wanted);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Shows the best frame at hand, and fetches what is missing. */
  refresh() {
    const { buffer } = this.#supply;
    if (this.dragging) this.#show(buffer.nearest(this.wanted, this.shown));
    else this.#show(this.wanted);
    this.#supply.prepare(this.wanted, this.#routes());
    this.dispatchEvent(new Event("change"));
  }

  #routes() {
    if (this.dragging) return [];
    const stride = strideAt(this.speed);
    const frames = Math.max(FRAMES_AROUND, Math.ceil((SECONDS_AHEAD * this.speed) / stride));
    if (this.playing) return [{ stride: stride * this.direction, frames }];
    const strides = [this.direction, -this.direction, stride, -stride];
    return strides.map((each) => ({ stride: each, frames: FRAMES_AROUND }));
  }

  /** @param {number} step */
  #show(step) {
    const text = this.#supply.buffer.get(step);
    if (step === this.shown || text === undefined) return;
    const swap = () => htmx.swap({ text, target: this.#frame, swap: "outerMorph" });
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
    this.#due = Math.min(this.#due + seconds * this.speed, stride * reach + 1);
    const next = stepsAfter(this.wanted, stride * this.direction, reach, this.last).findLast(
      (step) => Math.abs(step - this.wanted) <= this.#due && this.#supply.buffer.has(step),
    );
    if (next === undefined) return;
    // Time lost in a wait is not made up with a rush.
    this.#due = Math.min(this.#due - Math.abs(next - this.wanted), stride * 0.99);
    this.wanted = next;
    this.refresh();
    if (next === this.#end(this.direction)) this.pause();
  }

  #stop() {
    cancelAnimationFrame(this.#tickRequest);
    this.playing = false;
    this.#due = 0;
  }

  /** @param {number} direction */
  #end(direction) {
    return direction > 0 ? this.last : 0;
  }
}
