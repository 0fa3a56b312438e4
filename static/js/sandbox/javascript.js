// The worker that runs a user's JavaScript.
import { expose } from "comlink";
import { rememberBuiltins } from "./builtins.js";
import { Exit, MissingError, variables } from "./node.js";
import { isStackOverflow, Output, outOfMemory } from "./output.js";

/** A browser has these globals and Node.js has not, so a program may use their names. */
const BROWSER_NAMES = ["name", "location", "origin", "close", "self", "fonts", "caches"];
/** The most numbers that one list may hold, with those of the lists in it. */
const MOST_ITEMS = 2 ** 25;
const OUT_OF_MEMORY = /out of memory|allocation (size )?(failed|overflow)|maximum size exceeded/i;

let restoreBuiltins = () => {};
const channel = new MessageChannel();
/** @type {import("./output.js").Program} */
let program;
/** @type {(error: unknown) => void} */
let fail = () => {};

/**
 * Turns a source into a function of Node's variables. The source stays on its own lines.
 * @type {(source: string, names: string[]) => (...values: unknown[]) => () => Promise<void>}
 */
function compile(source, names) {
  const head = `(function(${[...names, ...BROWSER_NAMES]}){return async function(){`;
  // biome-ignore lint/security/noGlobalEval: running the user's code is this worker's job.
  return globalThis.eval(`${head}${source.replace(/^#!/, "//")}\n}})\n//# sourceURL=main.js`);
}

/** @param {string} source */
function syntaxError(source) {
  try {
    compile(source, []);
    return null;
  } catch (error) {
    // In Chromium, only an error event tells the line.
    let line = 0;
    addEventListener("error", (event) => (line = event.lineno), { once: true });
    reportError(error);
    return { error, line };
  }
}

/** Stops a list that grows without end, because running out of memory would close the whole tab. */
function limitLists() {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    const size = typeof items[0] === "object" ? (items[0]?.length ?? 4) : 1;
    if (this.length * size > MOST_ITEMS) throw new RangeError("Out of memory");
    return push.apply(this, items);
  };
}

/** Waits until every promise that can settle has done so. */
function settle() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** @type {(error: unknown, output: Output) => import("./output.js").Ending} */
function crash(error, output) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const places = (stack.match(/main\.js:\d+/g) ?? []).slice(0, 5);
  output.warn([String(error), ...places].join("\n    at "));
  if (OUT_OF_MEMORY.test(String(error))) return outOfMemory(0);
  if (error instanceof MissingError) return { status: 1, obstacle: "package" };
  return { status: 1, obstacle: isStackOverflow(error) ? "stack" : undefined };
}

/** @type {import("./output.js").ProgramWorker & {parse: (source: string) => string | null}} */
const api = {
  async start() {
    limitLists();
    restoreBuiltins = rememberBuiltins();
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      fail(event.reason);
    });
    addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.error);
    });
  },

  /** Returns a source's syntax error with its line, or null. */
  parse(source) {
    const found = syntaxError(source);
    if (!found) return null;
    // WebKit gives a line of this file instead, which a source with a known error shows.
    const knowsLines = syntaxError("=".padStart(100, "\n"))?.line === 100;
    const line = Math.min(found.line, source.split("\n").length);
    return knowsLines ? `main.js:${line}\n${found.error}` : String(found.error);
  },

  async prepare(next) {
    program = next;
  },

  async run(input) {
    const output = new Output();
    /** @type {(() => void)[]} */
    const tasks = [];
    /** @type {import("./output.js").Ending | undefined} */
    let ending;
    fail = (error) => (ending ??= crash(error, output));
    const given = variables(input, program.inputs, {
      print: (text) => ending || output.print(text),
      warn: (text) => ending || output.warn(text),
      later: (task) => tasks.push(task),
      exit(status) {
        ending ??= { status };
        throw new Exit();
      },
    });
    compile(program.source, Object.keys(given))(...Object.values(given))().catch(fail);
    // Twice, because a rejection that nothing handles is reported in a task of its own.
    for (let idle = 0; idle < 2 && !ending; idle = tasks.length ? 0 : idle + 1) {
      await settle();
      try {
        if (!ending) tasks.shift()?.();
      } catch (error) {
        fail(error);
      }
      await settle();
    }
    restoreBuiltins();
    return output.result(ending ?? { status: 0 });
  },
};

/** @typedef {typeof api} JavaScriptWorker */

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
