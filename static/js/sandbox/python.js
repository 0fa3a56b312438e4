// The worker that runs a user's Python.
import { expose } from "comlink";
import { isStackOverflow, MOST_MEMORY, Output, outOfMemory } from "./output.js";
import { interpreters } from "./pyodide.js";

const SET_UP = `
import sys
sys.path.insert(0, "/support")
import python_runner
python_runner.adapt_interpreter()
`;
/** What the errors say when this Python, and not the program, is the cause. */
const OBSTACLES = Object.entries({
  package: /^(ModuleNotFoundError|ImportError)\b/m,
  stack: /^RecursionError: Stack overflow/m,
  "32-bit": /^OverflowError: .*(C (ssize_t|long)|index-sized)/m,
  runtime: /emscripten does not support|can't start new thread|Function not implemented/,
});

/** @type {(options: object) => Promise<import("./pyodide.js").Pyodide>} */
let startPython;
/** @type {ArrayBuffer} */
let snapshot;
/** @type {import("./pyodide.js").Pyodide} */
let python;
/** @type {import("./output.js").Program} */
let program;
/** @type {(input: string) => number} */
let runOnce;
let output = new Output();
let hasRun = false;

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

async function startAfresh() {
  const ignore = () => {};
  python = await startPython({ _loadSnapshot: snapshot, stdout: ignore, stderr: ignore });
  const { FS } = python;
  for (const folder of ["/streams", "/support"]) FS.mkdir(folder);
  FS.writeFile("/streams/stdin", "");
  addStream("stdout", 0, (bytes) => output.print(bytes));
  addStream("stderr", 1, (bytes) => output.warn(bytes));
  for (const name of ["stdin", "stdout", "stderr"]) {
    FS.unlink(`/dev/${name}`);
    FS.symlink(`/streams/${name}`, `/dev/${name}`);
  }
  for (const [name, text] of Object.entries(program.support)) {
    FS.writeFile(`/support/${name}`, text);
  }
  python.runPython(SET_UP);
  hasRun = false;
}

/** @type {(name: string, number: number, take: (bytes: Uint8Array) => void) => void} */
function addStream(name, number, take) {
  const { FS } = python;
  const device = FS.makedev(80, number);
  FS.registerDevice(device, {
    /** @type {(stream: object, memory: Int8Array, at: number, size: number) => number} */
    write(_stream, memory, at, size) {
      try {
        take(new Uint8Array(memory.buffer, memory.byteOffset + at, size));
      } catch {
        throw new FS.ErrnoError(python.ERRNO_CODES.EFBIG);
      }
      return size;
    },
  });
  FS.mkdev(`/streams/${name}`, device);
}

/** @type {(status: number) => import("./output.js").Ending} */
function ending(status) {
  if (!status) return { status };
  if (/^MemoryError/m.test(output.errors)) return outOfMemory(python._module.HEAP8.length);
  return { status, obstacle: OBSTACLES.find(([, sign]) => sign.test(output.errors))?.[0] };
}

/** Returns the ending of a run that took the interpreter with it. @param {any} error */
function fatalEnding(error) {
  if (Number.isInteger(error?.status)) return { status: error.status, spent: true };
  const isDeep = isStackOverflow(error);
  output.warn(isDeep ? "RecursionError: maximum recursion depth exceeded" : String(error));
  return { status: 1, obstacle: isDeep ? "stack" : "runtime", spent: true };
}

/** @type {import("./output.js").ProgramWorker} */
const api = {
  async start(tarball, memory) {
    startPython = await interpreters(tarball);
    snapshot = memory;
    limitMemory();
    // Pyodide logs a fatal error, which is reported as the run's ending instead.
    console.error = console.warn = () => {};
  },

  async prepare(next, fresh) {
    program = next;
    if (!python || (fresh && hasRun)) await startAfresh();
    const { source, inputs } = program;
    runOnce = python.pyimport("python_runner").prepared(source, inputs.join("\n"));
  },

  async run(input) {
    output = new Output();
    hasRun = true;
    try {
      const status = runOnce(input);
      const file = program.outputs.find((name) => python.FS.analyzePath(`/run/${name}`).exists);
      output.takeFile(file && python.FS.readFile(`/run/${file}`));
      return output.result(ending(status));
    } catch (error) {
      return { ...output.result(fatalEnding(error)), spent: true };
    }
  },
};

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
