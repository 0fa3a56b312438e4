/** The most characters to keep. Overview frames do not count; the server limits those. */
const CAPACITY = 4_000_000;

/** Stores frames as HTML text, by step. When it is full, it drops the least recently used. */
export class FrameBuffer {
  /** @type {Map<number, string>} */
  #recent = new Map();
  /** @type {Map<number, string>} */
  #overview = new Map();
  #size = 0;

  get hasOverview() {
    return this.#overview.size > 0;
  }

  /** @param {number} step */
  get(step) {
    const html = this.#recent.get(step);
    if (html === undefined) return this.#overview.get(step);
    this.#recent.delete(step);
    this.#recent.set(step, html);
    return html;
  }

  /** @param {number} step */
  has(step) {
    return this.get(step) !== undefined;
  }

  /**
   * @param {number} step
   * @param {string} html
   */
  add(step, html) {
    if (this.has(step)) return;
    this.#recent.set(step, html);
    this.#size += html.length;
    for (const [oldest, oldestHtml] of this.#recent) {
      if (this.#size <= CAPACITY) break;
      this.#recent.delete(oldest);
      this.#size -= oldestHtml.length;
    }
  }

  /**
   * Adds a frame of the overview, a sparse sample of the whole replay that is never dropped.
   * @param {number} step
   * @param {string} html
   */
  keep(step, html) {
    this.#overview.set(step, html);
  }

  /**
   * Returns the buffered step nearest to `step`, or `fallback` if none is nearer than that.
   * @param {number} step
   * @param {number} fallback
   */
  nearest(step, fallback) {
    if (this.has(step)) return step;
    let best = fallback;
    for (const candidate of [...this.#overview.keys(), ...this.#recent.keys()]) {
      if (Math.abs(candidate - step) < Math.abs(best - step)) best = candidate;
    }
    return best;
  }
}
