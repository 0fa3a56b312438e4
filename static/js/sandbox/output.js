// Collects what one run prints, and describes how it ended.

const MOST_BYTES = 8_000_000;
const ERRORS_KEPT = 4000;

/**
 * @typedef {{runtime: string, source: string, support: Record<string, string>, binary: ArrayBuffer,
 *   inputs: string[], outputs: string[]}} Program
 * @typedef {{kind: string | null, line: number | null, addresses: number[]}} Place
 * @typedef {{status: number, exceeded?: string, obstacle?: string, fault?: Place, crash?: Place,
 *   spent?: boolean}} Ending `spent` says that the worker is of no further use.
 * @typedef {Ending & {output: string, errors: string}} Result
 * @typedef {{start: (...files: ArrayBuffer[]) => Promise<void>,
 *   prepare: (program: Program, fresh: boolean) => Promise<void>,
 *   run: (input: string) => Promise<Result>}} ProgramWorker
 */

export class Output {
  text = "";
  errors = "";
  isFlooded = false;
  #decoders = [new TextDecoder(), new TextDecoder()];

  /**
   * Adds to standard output. Throws once there is too much, to end the program.
   * @param {string | Uint8Array} data
   */
  print(data) {
    this.text += typeof data === "string" ? data : this.#decode(0, data);
    this.isFlooded ||= this.text.length > MOST_BYTES;
    if (!this.isFlooded) return;
    this.text = this.text.slice(0, ERRORS_KEPT);
    throw new Error("Too much output");
  }

  /** Adds to standard error, of which only both ends are kept. @param {string | Uint8Array} data */
  warn(data) {
    this.errors += typeof data === "string" ? data : this.#decode(1, data);
    if (this.errors.length <= 4 * ERRORS_KEPT) return;
    this.errors = this.errors.slice(0, ERRORS_KEPT) + this.errors.slice(-ERRORS_KEPT);
  }

  /** Takes an output file's content, unless the program printed. @param {Uint8Array} [file] */
  takeFile(file) {
    if (!file || this.text) return;
    this.isFlooded = file.length > MOST_BYTES;
    if (!this.isFlooded) this.print(file);
  }

  /** @type {(ending: Ending) => Result} */
  result(ending) {
    if (this.isFlooded) return { status: 1, exceeded: "output", output: this.text, errors: "" };
    return { ...ending, output: this.text, errors: this.errors };
  }

  /** @type {(stream: number, data: Uint8Array) => string} */
  #decode(stream, data) {
    return this.#decoders[stream]?.decode(data, { stream: true }) ?? "";
  }
}

/** Says whether an error means that the browser's own stack ran out. @param {unknown} error */
export function isStackOverflow(error) {
  return /call stack|too much recursion/i.test(String(error));
}

/** The memory that a program may use, as in `check`. */
export const MOST_MEMORY = 2 ** 30;

/**
 * Returns the ending of a run that got no more memory. Far below the limit, the device refused it.
 * @type {(used: number) => Ending}
 */
export function outOfMemory(used) {
  const obstacle = used < MOST_MEMORY / 4 ? "memory" : undefined;
  return { status: 1, exceeded: "memory", obstacle, spent: true };
}
