import { clamp } from "./numbers.js";

/** Playback faster than this skips steps, because the eye would miss them anyway. */
const MOST_FRAMES_A_SECOND = 32;

/** @typedef {{ first: number, last: number }} Span */

/**
 * Returns the stride at a speed: how many steps apart the shown frames are. It is a power of two,
 * so that different speeds share frames.
 * @param {number} speed In steps per second.
 */
export function strideAt(speed) {
  return 2 ** Math.max(0, Math.ceil(Math.log2(speed / MOST_FRAMES_A_SECOND)));
}

/**
 * Returns up to `count` steps after `from`: the multiples of the stride, and then the span's end.
 * @param {number} from
 * @param {number} stride Negative to go backwards.
 * @param {number} count
 * @param {Span} span
 */
export function stepsAfter(from, stride, count, { first, last }) {
  const steps = [];
  let step = from;
  while (steps.length < count && step !== (stride > 0 ? last : first)) {
    step = clamp((Math.floor(step / stride) + 1) * stride, first, last);
    steps.push(step);
  }
  return steps;
}
