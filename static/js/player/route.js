/** Playback faster than this skips steps, because the eye would miss them anyway. */
const MOST_FRAMES_A_SECOND = 32;

/**
 * How many steps apart the frames are at a speed. A power of two, so that speeds share frames.
 * @param {number} speed In steps per second.
 */
export function strideAt(speed) {
  return 2 ** Math.max(0, Math.ceil(Math.log2(speed / MOST_FRAMES_A_SECOND)));
}

/**
 * The next `count` steps after `from`: the multiples of the stride, and then the end.
 * @param {number} from
 * @param {number} stride Negative to go backwards.
 * @param {number} count
 * @param {number} last
 */
export function stepsAfter(from, stride, count, last) {
  const steps = [];
  let step = from;
  while (steps.length < count && step !== (stride > 0 ? last : 0)) {
    step = Math.min(Math.max((Math.floor(step / stride) + 1) * stride, 0), last);
    steps.push(step);
  }
  return steps;
}
