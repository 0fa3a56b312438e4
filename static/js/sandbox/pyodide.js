// Starts Python. Its snapshot options are private, which is safe while the version is pinned.
import { FOLDER, unpack } from "./packages.js";

/** @typedef {any} Pyodide */

/**
 * Returns a function that starts a new interpreter, given more of Pyodide's options.
 * @param {ArrayBuffer} tarball
 * @returns {Promise<(options: object) => Promise<Pyodide>>}
 */
export async function interpreters(tarball) {
  const load = await unpack(tarball);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);
  // Every interpreter shares one compiled module, and so the code that has been optimised.
  const module = await WebAssembly.compileStreaming(fetch(`${FOLDER}pyodide.asm.wasm`));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  return (options) => loadPyodide({ indexURL: FOLDER, createPyodideModule, ...options });
}
