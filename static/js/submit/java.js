// Runs the steps for Java: a file of tests to download, and its result to paste back.
import { find } from "../dom.js";
import { perform } from "./activity.js";
import { download } from "./downloads.js";
import { ask } from "./engine.js";
import { Refusal, words } from "./page.js";

/**
 * @param {() => Promise<string>} source Returns the source, once a chosen file has been read.
 * @param {(outcome: import("./results.js").Outcome, signal: AbortSignal) => Promise<void>} show
 */
export function setUpJava(source, show) {
  const result = find("#java-result", HTMLTextAreaElement);
  const plan = async () => (await download("plan")).text();

  find("#java-file", HTMLElement).addEventListener("click", () =>
    perform(async (signal) => {
      const printed = ["running", "done", "missing"].map((name) => [name, words(`java-${name}`)]);
      const request = { plan: await plan(), source: await source() };
      const file = await ask("java-file", { ...request, words: Object.fromEntries(printed) });
      signal.throwIfAborted();
      const href = URL.createObjectURL(new Blob([file.text], { type: "text/x-java" }));
      Object.assign(document.createElement("a"), { href, download: file.name }).click();
    }),
  );

  const readResult = () =>
    perform(async (signal) => {
      const reply = await ask("java-result", { plan: await plan(), text: result.value });
      if (reply.refusal) throw new Refusal(words(reply.refusal));
      await show(reply, signal);
    });
  find("#java-check", HTMLElement).addEventListener("click", readResult);
  result.addEventListener("input", () => /:[0-9a-f]{8}\s*$/.test(result.value) && readResult());
}
