// Gives a JavaScript program the parts of Node.js with which solutions read and print.
import { format } from "./inspect.js";

/** Thrown when a program needs a part of Node.js that is not here. */
export class MissingError extends Error {}

/** Unwinds a program that has called `process.exit`. */
export class Exit extends Error {}

/** The events that we either send, or that Node.js would not send on a judge. */
const EVENTS = ["readable", "data", "line", "end", "close", "error", "SIGINT"];

class Emitter {
  /** @type {{name: string, listener: Function, once: boolean}[]} */
  #listeners = [];

  /** @type {(name: string, listener: Function, once?: boolean) => this} */
  on(name, listener, once = false) {
    if (!EVENTS.includes(name)) throw new MissingError(`the event ${name}`);
    this.#listeners.push({ name, listener, once });
    return this;
  }

  /** @type {(name: string, listener: Function) => this} */
  once(name, listener) {
    return this.on(name, listener, true);
  }

  /** @type {(name: string, value?: unknown) => void} */
  emit(name, value) {
    const called = this.#listeners.filter((each) => each.name === name);
    this.#listeners = this.#listeners.filter((each) => !(each.once && called.includes(each)));
    for (const { listener } of called) listener.call(this, value);
  }
}

/**
 * Returns an object on which a property that we lack is an error of ours, and not the program's.
 * @type {<T extends object>(name: string, parts: T) => T}
 */
function partial(name, parts) {
  return new Proxy(parts, {
    get(target, key) {
      const value = Reflect.get(target, key);
      if (typeof value === "function") return value.bind(target);
      if (key in target || typeof key === "symbol" || key === "then") return value;
      throw new MissingError(`${name}.${key}`);
    },
  });
}

/** Returns a text as Node.js would: as a buffer, unless an encoding was asked for. */
const read = (/** @type {string} */ text, /** @type {unknown} */ encoding) =>
  encoding ? text : Object.assign(new TextEncoder().encode(text), { toString: () => text });

/** @type {(input: string, later: (task: () => void) => void) => object} */
function lineReader(input, later) {
  const lines = input.replace(/\n$/, "").split("\n");
  /** @type {Function | undefined} */
  let asking;
  let isClosed = false;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      reader.emit("close");
    },
    question(/** @type {string} */ _prompt, /** @type {Function} */ take) {
      asking = take;
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  later(() => {
    for (const line of lines) {
      const take = asking;
      asking = undefined;
      if (take) take(line);
      else reader.emit("line", line);
    }
  });
  later(() => reader.close());
  return partial("readline", reader);
}

/** @type {(input: string, later: (task: () => void) => void) => object} */
function standardInput(input, later) {
  let encoding = "";
  let unread = input;
  const stream = Object.assign(new Emitter(), {
    fd: 0,
    isTTY: false,
    resume: () => stream,
    read() {
      const chunk = unread ? read(unread, encoding) : null;
      unread = "";
      return chunk;
    },
    setEncoding(/** @type {string} */ name) {
      encoding = name;
      return stream;
    },
    async *[Symbol.asyncIterator]() {
      yield read(input, encoding);
    },
  });
  later(() => stream.emit("readable"));
  later(() => stream.emit("data", read(input, encoding)));
  later(() => stream.emit("end"));
  later(() => stream.emit("close"));
  return partial("process.stdin", stream);
}

/** @type {(input: string, names: string[], print: (text: string) => void) => object} */
function fileSystem(input, names, print) {
  const known = ["0", "stdin", ...names.map((name) => name.split("/").at(-1))];
  const exists = (/** @type {unknown} */ path) => known.includes(String(path).split("/").at(-1));
  /** @type {(path: unknown, text: unknown) => void} */
  const write = (path, text) => {
    if (path !== 1 && path !== "/dev/stdout") throw new MissingError("fs.writeFileSync");
    print(String(text));
  };
  return {
    existsSync: exists,
    writeFileSync: write,
    writeSync: write,
    readFileSync(/** @type {unknown} */ path, /** @type {unknown} */ encoding) {
      if (!exists(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return read(input, encoding);
    },
  };
}

/**
 * Returns the variables that Node.js gives a module, for one run.
 * @param {string} input
 * @param {string[]} files The names of the files that hold the input too.
 * @param {{print: (text: string) => void, warn: (text: string) => void,
 *   exit: (status: number) => void, later: (task: () => void) => void}} run
 */
export function variables(input, files, { print, warn, exit, later }) {
  /** @type {(write: (text: string) => void) => (...values: unknown[]) => void} */
  const lines =
    (write) =>
    (...values) =>
      write(`${format(values)}\n`);
  /** @type {(task: Function, delay?: number, ...values: unknown[]) => void} */
  const setTimeout = (task, _delay, ...values) => later(() => task(...values));
  const join = (/** @type {string[]} */ ...parts) => parts.join("/");
  const process = partial("process", {
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    cwd: () => "/run",
    nextTick: (/** @type {() => void} */ task) => queueMicrotask(task),
    exit: (status = 0) => exit(status),
    stdin: standardInput(input, later),
    stdout: partial("process.stdout", { write: (/** @type {unknown} */ text) => print(`${text}`) }),
    stderr: partial("process.stderr", { write: (/** @type {unknown} */ text) => warn(`${text}`) }),
  });
  /** @type {Record<string, object>} */
  const modules = {
    fs: fileSystem(input, files, print),
    events: {
      once: (/** @type {Emitter} */ emitter, /** @type {string} */ name) =>
        new Promise((resolve) => emitter.once(name, (/** @type {unknown} */ v) => resolve([v]))),
    },
    os: { EOL: "\n" },
    path: { join, resolve: join },
    readline: { createInterface: () => lineReader(input, later) },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ asked) => {
    const name = asked.replace(/^node:/, "");
    if (name === "process") return process;
    // An import that is never used must not stop the program.
    return partial(name, modules[name] ?? {});
  };
  const [log, error] = [lines(print), lines(warn)];
  const checks = {
    assert: (/** @type {unknown} */ holds) => holds || error("Assertion failed"),
    time() {},
    timeEnd: (label = "default") => log(`${label}: 0ms`),
  };
  const console = { log, info: log, debug: log, table: log, error, warn: error, ...checks };
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    console: partial("console", console),
    setTimeout,
    setImmediate: setTimeout,
    global: globalThis,
    Buffer: partial("Buffer", {}),
    __dirname: "/run",
    __filename: "/run/main.js",
  };
}
