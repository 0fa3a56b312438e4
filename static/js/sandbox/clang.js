// The worker that compiles C and C++.
import { expose } from "comlink";
import { IMPORTS } from "./handlers.js";
import { MOST_MEMORY } from "./output.js";
import { unpack } from "./packages.js";

const LINKING = [
  "-lwasi-emulated-process-clocks",
  "-Wl,--allow-undefined-file=imports.txt",
  // With the stack first, running out of it is a trap, and overwrites nothing.
  `-Wl,--stack-first,-z,stack-size=${2 ** 26},--max-memory=${MOST_MEMORY}`,
];
// Each run gives the headers a new time of modification, which Clang would take for a change.
const USING_PCH = ["-include-pch", "preamble.pch", "-Xclang", "-fno-validate-pch"];

/** @type {any} */
let llvm;
/**
 * The latest precompiled headers, as parsing the library is most of a compilation.
 * @type {{key: string, bytes: Uint8Array}[]}
 */
let precompiled = [];

/**
 * Runs one of LLVM's tools, and returns what it printed. `output` is null if it failed.
 * @param {string[]} command
 * @param {Record<string, unknown>} files
 */
async function run([tool = "", ...values], files) {
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [printed = [], errors = []] = [];
  /** @param {Uint8Array<ArrayBuffer>[]} parts */
  const into = (parts) => (/** @type {Uint8Array | null} */ bytes) =>
    bytes && parts.push(bytes.slice());
  let output = null;
  try {
    await llvm.commands[tool](values, files, { stdout: into(printed), stderr: into(errors) });
    output = joined(printed);
  } catch (error) {
    if (!(error instanceof llvm.Exit)) errors.push(new TextEncoder().encode(String(error)));
  }
  return { output, errors: new TextDecoder().decode(joined(errors)) };
}

/** Turns paths into the nested folders that the tools take. @param {Record<string, string>} files */
function tree(files) {
  /** @type {Record<string, any>} */
  const root = {};
  for (const [path, text] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((parent, folder) => (parent[folder] ??= {}), root)[name] = text;
  }
  return root;
}

/** @param {Uint8Array[]} parts */
function joined(parts) {
  const all = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all.buffer;
}

/** Returns the offset of a module's code, from which its line table counts. @param {Uint8Array} bytes */
function startOfCode(bytes) {
  const CODE_SECTION = 10;
  for (let at = 8; ; ) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, byte = 128; byte & 128; shift += 7) {
      byte = bytes[at++] ?? 0;
      size |= (byte & 127) << shift;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

const api = {
  /** @param {ArrayBuffer} tarball */
  async start(tarball) {
    llvm = await (await unpack(tarball))("bundle.js");
    await llvm.runLLVM(null, {}, { fetchProgress() {} });
  },

  /**
   * Compiles and links a source. Both print their result, as writing a file takes quadratic time.
   * @param {{command: string[], headers: Record<string, string>, preamble: string, file: string,
   *   source: string, flags?: string[]}} job `preamble` is the source's start, which `source` lacks.
   *   `flags` are not used for it.
   */
  async compile({ command, headers, preamble, file, source, flags = [] }) {
    const header = file.endsWith(".c") ? "preamble.h" : "preamble.hpp";
    const files = tree({ ...headers, [header]: preamble, [file]: source });
    const key = JSON.stringify([command, preamble]);
    let pch = precompiled.find((each) => each.key === key);
    if (!pch) {
      const made = await run([...command, "-fpch-instantiate-templates", header, "-o", "-"], files);
      if (!made.output) return made;
      pch = { key, bytes: new Uint8Array(made.output) };
    }
    // Two are kept, because a source with an error is also tried in another way.
    precompiled = [pch, ...precompiled.filter((each) => each !== pch)].slice(0, 2);
    files["preamble.pch"] = pch.bytes;
    const compiled = await run([...command, ...flags, ...USING_PCH, "-c", file, "-o", "-"], files);
    if (!compiled.output) return compiled;
    const parts = { "main.o": new Uint8Array(compiled.output), "imports.txt": IMPORTS.join("\n") };
    return run([command[0] ?? "", "main.o", ...LINKING, "-o", "-"], parts);
  },

  /** Returns the files and lines at some offsets. @type {(binary: ArrayBuffer, offsets: number[]) => Promise<string>} */
  async symbolize(binary, offsets) {
    const bytes = new Uint8Array(binary);
    const addresses = offsets.map((offset) => String(offset - startOfCode(bytes)));
    const { output } = await run(["symbolizer", "--obj=main", ...addresses], { main: bytes });
    return new TextDecoder().decode(output ?? undefined);
  },
};

/** @typedef {typeof api} ClangWorker */

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
