// Sends requests to the engine's worker, which engine/browser/requests.py answers.
import { proxy } from "comlink";
import { download, kept } from "./downloads.js";
import { page } from "./page.js";
import { bytesOf, Restarting } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Sandbox<import("../sandbox/engine.js").EngineWorker>} Engine */

/** @type {Blob} */
let snapshot;

export const engine = new Restarting("engine", async (/** @type {Engine} */ sandbox) => {
  const [python, code] = await Promise.all([download("python"), download("engine")]);
  await sandbox.ask(async (api) => api.unpack(await bytesOf(python)));
  const version = page.downloads.python.url + page.downloads.engine.url;
  snapshot = await kept("snapshot", version, async () => {
    const memory = await sandbox.ask(async (api) => api.makeSnapshot(await bytesOf(code)));
    return new Blob([memory]);
  });
  await sandbox.ask(async (api) => api.start(await bytesOf(snapshot), await bytesOf(code)));
});

/** Returns the files from which a worker starts Python. */
export async function pythonFiles() {
  if (!snapshot) await engine.ready();
  return Promise.all([await download("python"), snapshot].map(bytesOf));
}

/**
 * Returns the engine's reply to a request.
 * @param {string} name
 * @param {object} request
 * @param {Record<string, (values: any) => unknown>} [functions] What the engine may call meanwhile.
 * @param {AbortSignal} [signal]
 */
export async function ask(name, request, functions = {}, signal = undefined) {
  const sandbox = await engine.ready();
  signal?.throwIfAborted();
  /** @type {(called: string, values: string) => Promise<string>} */
  const send = async (called, values) => {
    try {
      return JSON.stringify((await functions[called]?.(JSON.parse(values))) ?? null);
    } catch (error) {
      // The engine cannot go on, and the error should reach the caller as it is.
      sandbox.stop(/** @type {Error} */ (error));
      return "null";
    }
  };
  const text = JSON.stringify({ slug: page.slug, ...request });
  return JSON.parse(await sandbox.ask((api) => api.answer(name, text, proxy(send))));
}
