// Runs a program on inputs in a few workers at once, and ends a worker whose run takes too long.
import { pythonFiles } from "./engine.js";
import { LostError, Restarting } from "./sandbox.js";

const TICK_MS = 100;
/** How long a run may go on once its result is no longer wanted. A restart costs more. */
const GRACE_SECONDS = 0.3;
const RESTART_SECONDS = 1;
/** A device that does not say how much memory it has may be a phone. */
const MOST_WORKERS = (Reflect.get(navigator, "deviceMemory") ?? 0) >= 8 ? 4 : 2;

/**
 * @typedef {import("../sandbox/output.js").Program} Program
 * @typedef {import("../sandbox/output.js").Result} Result
 * @typedef {import("./sandbox.js").Sandbox<import("../sandbox/output.js").ProgramWorker>} Sandbox
 * @typedef {{program: Program, input: string, seconds: number, fresh: boolean, batch: number}} Job
 */

class Runner {
  /** @type {Job | null} */
  job = null;
  /** @type {WeakMap<Sandbox, Program>} */
  #prepared = new WeakMap();

  /** @param {string} runtime */
  constructor(runtime) {
    this.worker = new Restarting(runtime, async (/** @type {Sandbox} */ sandbox) => {
      const files = runtime === "python" ? await pythonFiles() : [];
      await sandbox.ask((api) => api.start(...files));
    });
  }

  /** @type {(job: Job) => Promise<Result & {seconds: number}>} */
  async run(job) {
    const sandbox = await this.worker.ready();
    if (job.fresh || this.#prepared.get(sandbox) !== job.program) {
      await sandbox.ask((api) => api.prepare(job.program, job.fresh));
      this.#prepared.set(sandbox, job.program);
    }
    const start = performance.now();
    // Ticks are counted, because the clock also runs while a phone has the page frozen.
    let ticks = 0;
    const isLate = () => ticks * TICK_MS > job.seconds * 1000;
    const timer = setInterval(() => ++ticks && isLate() && sandbox.stop(), TICK_MS);
    /** @type {Result} */
    const result = await sandbox
      .ask((api) => api.run(job.input))
      .catch((error) => {
        const cause = isLate() ? { exceeded: "time" } : { obstacle: "runtime" };
        const errors = error instanceof LostError ? "" : String(error);
        return { status: 1, output: "", errors, spent: true, ...cause };
      });
    clearInterval(timer);
    if (result.spent) sandbox.stop();
    // A restart counts too, so that the engine gives up on a program that keeps needing one.
    const restart = result.spent ? RESTART_SECONDS : 0;
    return { ...result, seconds: (performance.now() - start) / 1000 + restart };
  }
}

export class Runners {
  /** @type {{job: Job, resolve: (result: unknown) => void, reject: (error: unknown) => void}[]} */
  #queue = [];

  /** @param {string} runtime */
  constructor(runtime) {
    const length = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    this.runners = Array.from({ length }, () => new Runner(runtime));
  }

  /** Returns a job's result, or null if the job was cancelled. @param {Job} job */
  run(job) {
    return new Promise((resolve, reject) => {
      // The engine waits for a fresh run, while the others were started ahead of need.
      this.#queue.splice(job.fresh ? 0 : this.#queue.length, 0, { job, resolve, reject });
      this.#next();
    });
  }

  /** Drops the jobs of one batch. @param {number} batch */
  cancel(batch) {
    for (const { job, resolve } of this.#queue) if (job.batch === batch) resolve(null);
    this.#queue = this.#queue.filter(({ job }) => job.batch !== batch);
    for (const { job } of this.runners) if (job?.batch === batch) job.seconds = GRACE_SECONDS;
  }

  interrupt() {
    this.#queue = [];
    for (const { worker, job } of this.runners) {
      if (job) job.seconds = 0;
      worker.interrupt();
    }
  }

  #next() {
    const runner = this.runners.find(({ job }) => !job);
    const waiting = runner && this.#queue.shift();
    if (!waiting) return;
    runner.job = waiting.job;
    runner
      .run(waiting.job)
      .then(waiting.resolve, waiting.reject)
      .finally(() => {
        runner.job = null;
        this.#next();
      });
  }
}
