// The worker that runs a user's compiled C or C++.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import { expose } from "comlink";
import { CRASHES, FAULTS } from "./handlers.js";
import { isStackOverflow, MOST_MEMORY, Output, outOfMemory } from "./output.js";

/** @typedef {import("./output.js").Place} Place */

/** @type {import("./output.js").Program} */
let program;
/** @type {WebAssembly.Module} */
let module;

/** Ends a run at which a native program would have crashed. */
class Crash extends Error {}

/** Returns the offsets in the module of an error's call stack. @param {unknown} error */
function addressesIn(error) {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return Array.from(stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g), ([, at]) => Number(at));
}

/** Returns a folder in which each of the program's input files holds the input. @param {Uint8Array} input */
function folderWith(input) {
  const root = new PreopenDirectory("/", new Map());
  for (const path of [...program.inputs, "dev/stdin"]) {
    const names = path.split("/");
    const file = names.pop() ?? "";
    let folder = root.dir;
    for (const name of names) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(file, new File(input));
  }
  return root;
}

/** Records the first fault of a run and the place of its crash, as the sanitizers report them. */
class Sanitizers {
  /** @type {Place | undefined} */
  fault;
  /** @type {Place | undefined} */
  crash;
  memory = new WebAssembly.Memory({ initial: 0 });

  get imports() {
    /** @type {Record<string, Function>} */
    const imports = {
      gridreplay_assertion: () => {
        this.fault ??= { kind: "out-of-range", line: null, addresses: addressesIn(new Error()) };
      },
      // Visual Studio's users end with system("pause").
      system: () => 0,
    };
    for (const [name, kind] of Object.entries(FAULTS)) {
      imports[name] = (/** @type {number} */ data) => (this.fault ??= this.#place(kind, data));
    }
    for (const [name, message] of Object.entries(CRASHES)) {
      imports[name] = (/** @type {number} */ data) => {
        this.crash = this.#place(null, data);
        throw new Crash(message);
      };
    }
    return imports;
  }

  /** A handler's data starts with a pointer to the file's name, and then the line. */
  #place(/** @type {string | null} */ kind, /** @type {number} */ data) {
    const line = new DataView(this.memory.buffer).getUint32(data + 4, true);
    return { kind, line, addresses: [] };
  }
}

/** @type {(error: unknown, output: Output, found: Sanitizers) => import("./output.js").Ending} */
function ending(error, output, found) {
  if (error instanceof WASIProcExit) return { status: error.code };
  const used = found.memory.buffer.byteLength;
  if (output.errors.includes("bad_alloc") || used > MOST_MEMORY * 0.9) return outOfMemory(used);
  if (!used) return { status: 1, obstacle: "memory", spent: true };
  const isDeep = isStackOverflow(error);
  // An abort has printed its own reason.
  if (!output.errors) output.warn(isDeep ? "stack overflow" : /** @type {Error} */ (error).message);
  const crash = found.crash ?? { kind: null, line: null, addresses: addressesIn(error) };
  return { status: 1, crash, obstacle: isDeep ? "stack" : undefined };
}

/** @type {import("./output.js").ProgramWorker} */
const api = {
  async start() {
    Object.assign(Error, { stackTraceLimit: 30 });
  },

  async prepare(next) {
    program = next;
    module = await WebAssembly.compile(program.binary);
  },

  async run(text) {
    const [output, found] = [new Output(), new Sanitizers()];
    const input = new TextEncoder().encode(text);
    const folder = folderWith(input);
    const streams = [
      new OpenFile(new File(input)),
      new ConsoleStdout((bytes) => output.print(bytes)),
      new ConsoleStdout((bytes) => output.warn(bytes)),
    ];
    const wasi = new WASI(["main"], [], [...streams, folder], { debug: false });
    let ended = { status: 0 };
    try {
      const imports = { wasi_snapshot_preview1: wasi.wasiImport, env: found.imports };
      const { exports } = await WebAssembly.instantiate(module, imports);
      found.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
      wasi.inst = { exports: { memory: found.memory } };
      // Where this exists, it runs the program on a stack of its own, which is deeper.
      const promising = Reflect.get(WebAssembly, "promising") ?? ((/** @type {unknown} */ f) => f);
      await promising(exports._start)();
    } catch (error) {
      ended = ending(error, output, found);
    }
    const files = program.outputs.map((name) => folder.dir.contents.get(name));
    output.takeFile(files.find((each) => each instanceof File)?.data);
    return output.result({ ...ended, fault: found.fault });
  },
};

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
