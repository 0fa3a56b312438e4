// Replaces player/prefetcher.js in the offline file. It unpacks frames from compressed chunks in
// the page instead of fetching them.
import { find } from "../dom.js";

/** @import { FrameBuffer } from "../player/buffer.js" */
/** @import { Player } from "../player/player.js" */

const MOST_UNPACKED = 24;

const packed = find("#frames", HTMLTemplateElement);
const chunks = packed.content.textContent.split(" ");
const chunkSize = Number(packed.dataset.chunk);

/** @param {string} base64 */
async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(stream).text()).split("\n");
}

export class Prefetcher {
  /** The frames of each chunk; empty while it is being unpacked. @type {Map<number, string[]>} */
  #unpacked = new Map();
  #player;

  /** @type {Pick<FrameBuffer, "get" | "has" | "nearest">} */
  buffer = {
    get: (step) =>
      this.#unpacked.get(this.#chunkOf(step))?.[(step - this.#player.first) % chunkSize],
    has: (step) => this.buffer.get(step) !== undefined,
    nearest: (step, fallback) => (this.buffer.has(step) ? step : fallback),
  };

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
  }

  /** @type {(step: number, routes: { steps: number[] }[]) => void} */
  prepare(step, routes) {
    const steps = [step, ...routes.flatMap((route) => route.steps)];
    const needed = new Set(steps.map((each) => this.#chunkOf(each)));
    for (const chunk of this.#unpacked.keys()) {
      if (this.#unpacked.size > MOST_UNPACKED && !needed.has(chunk)) this.#unpacked.delete(chunk);
    }
    for (const chunk of needed) if (!this.#unpacked.has(chunk)) this.#load(chunk);
  }

  /** @param {number} chunk */
  async #load(chunk) {
    this.#unpacked.set(chunk, []);
    this.#unpacked.set(chunk, await unpack(chunks[chunk] ?? ""));
    this.#player.refresh();
  }

  /** @param {number} step */
  #chunkOf(step) {
    return Math.floor((step - this.#player.first) / chunkSize);
  }
}
