// The worker in which the engine judges. It never runs a user's program.
import { expose, transfer } from "comlink";
import { interpreters } from "./pyodide.js";

/** Compiling these takes seconds, so every later interpreter gets them from the snapshot. */
const PRELOAD = "import bisect, copy, heapq, queue, threading, engine.browser.requests";

/** @type {(options: object) => Promise<import("./pyodide.js").Pyodide>} */
let startPython;
/** @type {(name: string, request: string, send: Function) => Promise<string>} */
let answer;

const api = {
  /** @param {ArrayBuffer} tarball */
  async unpack(tarball) {
    startPython = await interpreters(tarball);
  },

  /**
   * Returns the memory of an interpreter that has just started, from which others start sooner.
   * @param {ArrayBuffer} engine
   */
  async makeSnapshot(engine) {
    const python = await startPython({ _makeSnapshot: true });
    python.unpackArchive(engine, "zip");
    python.runPython(PRELOAD);
    const memory = python.makeMemorySnapshot();
    return /** @type {Uint8Array<ArrayBuffer>} */ (transfer(memory, [memory.buffer]));
  },

  /** @type {(snapshot: ArrayBuffer, engine: ArrayBuffer) => Promise<void>} */
  async start(snapshot, engine) {
    const python = await startPython({ _loadSnapshot: snapshot });
    python.unpackArchive(engine, "zip");
    answer = python.pyimport("engine.browser.requests").answer;
  },

  /** @type {(name: string, request: string, page: Function) => Promise<string>} */
  async answer(name, request, page) {
    /** @type {(name: string, values: string) => Promise<string>} */
    const send = async (name, values) => await page(name, values);
    return await answer(name, request, send);
  },
};

/** @typedef {typeof api} EngineWorker */

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
