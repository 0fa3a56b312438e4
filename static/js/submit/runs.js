// The functions with which the engine compiles and runs a program. engine/browser/page.py calls them.
import { download } from "./downloads.js";
import { countRun, showStage } from "./progress.js";
import { Runners } from "./runners.js";
import { bytesOf, Restarting } from "./sandbox.js";

/**
 * @typedef {import("./sandbox.js").Sandbox<import("../sandbox/clang.js").ClangWorker>} Clang
 * @typedef {import("./sandbox.js").Sandbox<import("../sandbox/javascript.js").JavaScriptWorker>} Parser
 * @typedef {import("./sandbox.js").Sandbox<import("../sandbox/parser.js").ParserWorker>} CppParser
 */

export const compiler = new Restarting("clang", async (/** @type {Clang} */ sandbox) => {
  const tarball = await bytesOf(await download("clang"));
  await sandbox.ask((api) => api.start(tarball));
});
const parser = new Restarting("javascript", (/** @type {Parser} */ sandbox) =>
  sandbox.ask((api) => api.start()),
);
const cppParser = new Restarting("parser", async (/** @type {CppParser} */ sandbox) => {
  const [library, grammar] = await Promise.all([download("parser"), download("grammar")]);
  const files = /** @type {const} */ ([await bytesOf(library), await bytesOf(grammar)]);
  await sandbox.ask((api) => api.start(...files));
});
/** @type {Record<string, Runners>} */
const pools = {};

/** Starts Python's workers ahead of need. A run reports a failure. */
export function startPython() {
  pools.python ??= new Runners("python");
  for (const { worker } of pools.python.runners) worker.ready().catch(() => {});
}

/** Returns the functions for one request, which forget its programs when it is done. */
export function runFunctions() {
  /** @type {ArrayBuffer[]} */
  const binaries = [];
  /** @type {Record<number, import("../sandbox/output.js").Program>} */
  const programs = {};
  /** @type {Record<string, (values: any) => unknown>} */
  const functions = {
    stage: ({ name, total }) => showStage(name, name === "SEARCH" ? total : 0),
    parse: async ({ source }) => (await parser.ready()).ask((api) => api.parse(source)),
    syntax: async ({ text }) => (await cppParser.ready()).ask((api) => api.parse(text)),
    async compile(job) {
      if (!job.flags) showStage("compiling");
      const { output, errors } = await (await compiler.ready()).ask((api) => api.compile(job));
      return { binary: output && binaries.push(output) - 1, errors };
    },
    async symbolize({ binary, addresses }) {
      const file = /** @type {ArrayBuffer} */ (binaries[binary]);
      return (await compiler.ready()).ask((api) => api.symbolize(file, addresses));
    },
    load({ number, program }) {
      programs[number] = { ...program, binary: binaries[program.binary] };
    },
    async run(job) {
      const program = /** @type {import("../sandbox/output.js").Program} */ (programs[job.program]);
      pools[program.runtime] ??= new Runners(program.runtime);
      const result = await pools[program.runtime]?.run({ ...job, program });
      countRun();
      return result;
    },
    cancel({ batch }) {
      for (const pool of Object.values(pools)) pool.cancel(batch);
    },
  };
  return functions;
}

/** Ends every run and every compilation. */
export function interruptRuns() {
  compiler.interrupt();
  for (const pool of Object.values(pools)) pool.interrupt();
}
