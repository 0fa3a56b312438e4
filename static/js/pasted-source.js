// Leads source code from the paste box to its puzzle's submit page, without sending it anywhere.
import { closest, find, findAll } from "./dom.js";
import { handOver } from "./source.js";

const question = find("#which-puzzle", HTMLElement);
const links = findAll("a", HTMLAnchorElement, question);
const choice = find("#puzzle", HTMLSelectElement);
const label = find("[data-for-code]", HTMLElement);
const usualLabel = label.textContent;
/** @type {string | File | null} */
let source = null;

/** Returns a source's comments and class names. A variable called snake says little. */
const labelsIn = (/** @type {string} */ text) =>
  text.match(/(#|\/\/|\/?\*\s|\/\*|"""|'{3}|\bclass\s|\bpackage\s).*/g)?.join("\n") ?? "";

/** Returns the link of the one puzzle that was chosen, or else that a text names. @param {string} text */
function linkFor(text) {
  const plain = text.toLowerCase().replace(/[ _-]/g, "");
  /** @param {(name: string) => boolean} isNamed */
  const only = (isNamed) => {
    const named = links.filter((link) => JSON.parse(link.dataset.names ?? "[]").some(isNamed));
    return named.length === 1 ? named[0] : undefined;
  };
  const numbers = new Set(text.match(/\d+/g));
  return (
    links.find((link) => link.dataset.slug === choice.value) ??
    only((name) => numbers.has(name)) ??
    only((name) => !Number(name) && plain.includes(name.toLowerCase().replace(/[ _-]/g, "")))
  );
}

/** @param {HTMLAnchorElement} link */
async function follow(link) {
  try {
    if (source) await handOver(source);
    location.assign(link.href);
  } catch {
    find("p", HTMLElement, question).textContent = question.dataset.blocked ?? "";
    source = null;
  }
}

/** Asks which puzzle a source solves. Null takes the question away. @param {string | File | null} given */
export function offerToJudge(given) {
  source = given;
  question.hidden = !source;
  label.textContent = (source && label.dataset.forCode) || usualLabel;
  const known = source && linkFor(source instanceof File ? source.name : labelsIn(source));
  for (const link of links) link.classList.toggle("primary", link === known);
}

/** Goes to the offered source's puzzle or, if that is not known, to the question. */
export function judgeOffered() {
  const known = links.find((link) => link.classList.contains("primary"));
  if (known) follow(known);
  else find("h2", HTMLElement, question).focus();
}

question.addEventListener("click", (event) => {
  const link = closest(event, "a");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  follow(link);
});
