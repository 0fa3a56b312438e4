// Starts workers that can reach neither the network, nor the site's storage, nor this page.
import { transfer, wrap } from "comlink";
import { download } from "./downloads.js";
import { page } from "./page.js";

/** A worker has ended by itself, or has been stopped. */
export class LostError extends Error {}

/** Reads a file, to hand it over. WebKit lets a worker without an origin read no Blob. */
export async function bytesOf(/** @type {Blob} */ file) {
  const bytes = await file.arrayBuffer();
  return transfer(bytes, [bytes]);
}

/** @template Api */
export class Sandbox {
  #worker = new Worker(page.boot);
  #channel = new MessageChannel();
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  isLost = false;

  /** @param {string} name A module in js/sandbox/. */
  constructor(name) {
    this.api = /** @type {import("comlink").Remote<Api>} */ (wrap(this.#channel.port1));
    this.#worker.onmessage = this.#worker.onerror = () => this.stop();
    download("workers").then(
      async (file) => {
        const start = { entry: `js/sandbox/${name}.js`, modules: JSON.parse(await file.text()) };
        this.#worker.postMessage(start, [this.#channel.port2]);
      },
      (error) => this.stop(error),
    );
  }

  /**
   * Calls the worker. The promise is rejected if the worker ends first.
   * @template T
   * @param {(api: import("comlink").Remote<Api>) => Promise<T>} call
   * @returns {Promise<T>}
   */
  ask(call) {
    return new Promise((resolve, reject) => {
      if (this.isLost) throw this.#reason;
      this.#waiting.add(reject);
      call(this.api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  get isBusy() {
    return this.#waiting.size > 0;
  }

  stop(reason = new LostError()) {
    this.isLost = true;
    this.#reason = reason;
    this.#worker.terminate();
    this.#channel.port1.close();
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }

  #reason = new LostError();
}

/**
 * Keeps one started worker, and starts another when that one is lost.
 * @template Api
 */
export class Restarting {
  /** @type {Sandbox<Api> | undefined} */
  #sandbox;
  /** @type {Promise<unknown> | undefined} */
  #started;

  /**
   * @param {string} name
   * @param {(sandbox: Sandbox<Api>) => Promise<unknown>} start
   */
  constructor(name, start) {
    this.name = name;
    this.start = start;
  }

  async ready() {
    if (!this.#sandbox || this.#sandbox.isLost) {
      const sandbox = new Sandbox(this.name);
      this.#sandbox = sandbox;
      this.#started = this.start(sandbox);
      this.#started.catch(() => sandbox.stop());
    }
    const sandbox = this.#sandbox;
    await this.#started;
    return sandbox;
  }

  /** Ends the worker if it is at work. */
  interrupt() {
    if (this.#sandbox?.isBusy) this.#sandbox.stop();
  }
}
