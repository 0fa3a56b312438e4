// Runs the submit page: the source and its language, Run and Judge.
import "../copy.js";
import { closest, find } from "../dom.js";
import { onFile } from "../files.js";
import { isSource, languageOf, languageOfFile, takeOver } from "../source.js";
import { noteVerdict } from "../status.js";
import { perform, showFailure } from "./activity.js";
import { download } from "./downloads.js";
import { draft, saveDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { ask } from "./engine.js";
import { setUpJava } from "./java.js";
import { page, Refusal, words } from "./page.js";
import { showStage } from "./progress.js";
import {
  finishVerdict,
  revealResults,
  showOutcome,
  showRefusal,
  showRetried,
  showTrial,
  showTrials,
} from "./results.js";
import { compiler, runFunctions, startPython } from "./runs.js";
import { showWatch } from "./watch.js";

/** @typedef {import("./results.js").Outcome} Outcome */

const choice = find("#language", HTMLSelectElement);
const ownInput = find("#own-input", HTMLTextAreaElement);
const editor = new Editor(find("#source", HTMLElement), draft.source, {
  changed: sourceChanged,
  judge: () => perform(judge),
});
/** Settles when the chosen file has been read. It is rejected if the file cannot be. */
let reading = Promise.resolve();

/** Returns the language that the source seems to be in. A file's name tells C from C++. */
function detected() {
  const [byText, byName] = [languageOf(draft.source), languageOfFile(draft.file)];
  return (byText === "c" && byName === "cpp") || !byText ? byName : byText;
}

const language = () => draft.language || detected();

/** The language whose runtime was last started. Each key press must not retry a failed download. */
let started = "";

function showLanguage() {
  const name = choice.querySelector(`[value="${detected()}"]`)?.textContent;
  find("[value='']", HTMLElement, choice).textContent = words(name ? "detected" : "detect", {
    name,
  });
  find("main", HTMLElement).dataset.language = language() ?? "";
  editor.highlight(language() ?? "");
  if (started === (language() ?? "")) return;
  started = language() ?? "";
  // The download can go on while the user looks the code over. Judge reports a failure.
  if (language() === "c" || language() === "cpp") compiler.ready().catch(() => {});
  if (language() === "python") startPython();
}

function sourceChanged() {
  saveDraft({ source: editor.text });
  document.querySelector("#watch")?.classList.add("edited");
  queueMicrotask(showLanguage);
}

/** @param {File} file */
function openFile(file) {
  showRefusal(null);
  const own = read(file).finally(() => {
    if (reading === own) reading = Promise.resolve();
  });
  reading = own;
  own.catch(showFailure);
}

/** @param {File} file */
async function read(file) {
  const bytes = new Uint8Array(await file.slice(0, page.largest + 1).arrayBuffer());
  const reply = await ask("read-file", { bytes: Array.from(bytes) });
  if (reply.refusal) throw new Refusal(words(reply.refusal, { file: file.name }));
  replaceSource(reply.text, file.name);
}

/** @type {(text: string, file?: string) => void} */
function replaceSource(text, file = "") {
  saveDraft({ file, language: "" });
  choice.value = "";
  editor.text = text;
}

/** Returns the source and its language, once a chosen file has been read. */
async function program() {
  await reading;
  editor.mark(null);
  editor.markSuspects([]);
  if (!draft.source.trim()) throw new Refusal(words("empty"));
  if (draft.source.length > page.largest) throw new Refusal(words("sourceTooLarge"));
  if (!language()) throw new Refusal(words("noLanguage"));
  return { source: draft.source, language: language(), guessed: !draft.language };
}

/** @type {(outcome: Outcome, signal: AbortSignal) => Promise<number | null>} */
async function showVerdict(outcome, signal) {
  const { verdict, input } = outcome.report;
  if (verdict === "accepted" || (input && verdict !== "unsupported")) {
    saveDraft({ failing: input ?? "" });
  }
  const line = await showOutcome(outcome, signal);
  editor.mark(line);
  noteVerdict(page.slug, verdict);
  if (!document.querySelector("#source:focus-within")) revealResults();
  return line;
}

/** @type {(outcome: Outcome, signal: AbortSignal) => Promise<void>} */
async function showLastVerdict(outcome, signal) {
  await showVerdict(outcome, signal);
  finishVerdict(outcome.report);
}

/** @param {AbortSignal} signal */
async function judge(signal) {
  const [source, plan] = await Promise.all([program(), download("plan")]);
  const request = { ...source, plan: await plan.text(), first: draft.failing };
  /** @type {import("./results.js").Report | undefined} */
  let report;
  /** @type {number | null} */
  let line = null;
  /** The engine calls this if it goes on to watch the program. @param {Outcome} outcome */
  const judged = async (outcome) => {
    line = await showVerdict(outcome, signal);
    report = outcome.report;
    showStage("watching");
  };
  const functions = { ...runFunctions(), retried: showRetried, judged };
  let watch = null;
  try {
    const reply = await ask("judge", request, functions, signal);
    if (!report) return await showLastVerdict(reply, signal);
    watch = reply.watch;
    const seen = { input: report.input ?? "", watch: reply.seen, source: source.source, line };
    if (reply.seen) await showWatch(editor, seen);
  } catch (error) {
    // The verdict stands, whatever becomes of the watching.
    if (!report) throw error;
    if (!signal.aborted) console.warn(error);
  }
  if (report) finishVerdict({ ...report, watch });
}

/** @param {AbortSignal} signal */
async function run(signal) {
  const source = await program();
  // The server reads the input, and must not be sent code that was pasted into the wrong box.
  if (isSource(ownInput.value)) throw new Refusal(words("codeAsInput"));
  const cases = await showTrials(ownInput.value, signal);
  if (!cases.length) return;
  /** @type {number | null} */
  let marked = null;
  /** @param {import("./results.js").Trial} trial */
  const ran = (trial) => {
    showTrial(trial);
    marked ??= trial.line ?? trial.fault?.line ?? null;
  };
  const unrun = await ask("run", { ...source, cases }, { ...runFunctions(), ran }, signal);
  editor.mark(unrun ? await showOutcome(unrun, signal, false) : marked);
}

find("#judge", HTMLElement).addEventListener("click", () => perform(judge));
find("#run", HTMLElement).addEventListener("click", () => perform(run));
choice.addEventListener("change", () => {
  saveDraft({ language: choice.value });
  showLanguage();
});
ownInput.addEventListener("input", () => saveDraft({ input: ownInput.value }));
find("#results", HTMLElement).addEventListener("click", (event) => {
  const line = closest(event, "[data-go-to]")?.dataset.goTo;
  if (line) editor.goTo(Number(line));
  if (!closest(event, "#run-failing")) return;
  ownInput.value = find("#failing-input", HTMLElement).textContent;
  saveDraft({ input: ownInput.value });
  find("#own", HTMLDetailsElement).open = true;
  perform(run, true);
});
const fileField = find("#source-file", HTMLInputElement);
onFile(find("#workbench", HTMLElement), fileField, openFile);
setUpJava(() => reading.then(() => draft.source), showLastVerdict);

choice.value = draft.language;
ownInput.value = draft.input;
find("#own", HTMLDetailsElement).open = Boolean(draft.input);
showLanguage();
// A file may have been chosen before this script had loaded.
const given = fileField.files?.[0] ?? takeOver();
if (given && given !== draft.source && draft.source.trim()) saveDraft({ previous: draft.source });
if (given instanceof File) openFile(given);
else if (given) replaceSource(given);
const swap = find("#previous-draft", HTMLButtonElement);
swap.hidden = !draft.previous;
swap.addEventListener("click", () => {
  const { previous, source } = draft;
  saveDraft({ previous: source });
  replaceSource(previous);
});
find("#judge", HTMLButtonElement).disabled = find("#run", HTMLButtonElement).disabled = false;
ask("prepare", {}).catch((error) => error instanceof Refusal && showFailure(error));
download("plan").catch(() => {});
