// Shows a watched program. The server draws its values, and its names and lines are added here.
import { closest, find, findAll } from "../dom.js";
import { fetchPatiently } from "../progress.js";

const PLAY_MS = 600;
const TOP_SUSPECTS = 5;

/** Returns the classes of a suspect line. @param {number} rank */
export const suspectClass = (rank) => `suspect-line${rank < TOP_SUSPECTS ? " top" : ""}`;

/**
 * `watch` is engine/watching/report.py's `Watch`, in which each choice starts with a fact and names.
 * @typedef {{input: string, watch: [[string, string[], ...unknown[]][], unknown], source: string,
 *   line?: number | null}} Seen `line` is shown first, as it is where the program crashed.
 * @typedef {{suspects: (lines: number[]) => void, line: (line: number) => void}} Marker
 */

export class WatchCard {
  #timer = 0;
  #requests = 0;

  /**
   * @param {HTMLElement} place
   * @param {Seen} seen
   * @param {Marker} [marker] Marks the same lines elsewhere, as in an editor.
   */
  constructor(place, seen, marker) {
    this.place = place;
    this.seen = seen;
    this.marker = marker;
    place.addEventListener("click", (event) => this.#clicked(event));
    place.addEventListener("input", ({ target }) => {
      this.#pause();
      if (target instanceof HTMLInputElement) this.#draw(target);
    });
    place.addEventListener("change", async ({ target }) => {
      if (!(target instanceof HTMLSelectElement)) return;
      const values = findAll("select", HTMLSelectElement, place).map((each) => each.value);
      await this.show(values.filter(Boolean).map(Number));
      find(`[data-fact="${target.dataset.fact}"]`, HTMLElement, place).focus();
    });
  }

  /** Draws the card for some choices, or for those that the engine believes. @param {number[] | null} chosen */
  async show(chosen = null) {
    const number = ++this.#requests;
    const [choices, ending] = this.seen.watch;
    const unnamed = choices.map(([fact, , ...rest]) => [fact, [], ...rest]);
    const address = `${this.place.dataset.address}?lang=${document.documentElement.lang}`;
    const html = await fetchPatiently(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ input: this.seen.input, watch: [unnamed, ending], chosen }),
    })
      .then((reply) => (reply.ok ? reply.text() : null))
      .catch(() => null);
    if (number !== this.#requests || !this.place.isConnected) return;
    this.place.querySelector(".alert")?.remove();
    if (!html) {
      const alert = { className: "alert", role: "alert", textContent: this.place.dataset.failed };
      this.place.append(Object.assign(document.createElement("p"), alert));
      return;
    }
    this.#pause();
    this.place.innerHTML = html;
    this.#fillNames();
    const lines = this.#part(".watch").dataset.lines?.split(" ").filter(Boolean).map(Number) ?? [];
    this.marker?.suspects(lines);
    if (!this.place.querySelector("#watch-frame")) return;
    this.#list(lines);
    this.#draw(this.#range("#watch-scrubber"));
    this.#goTo(this.seen.line ?? lines[0] ?? 0);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.place);
  }

  /** @param {string} selector */
  #range(selector) {
    return find(selector, HTMLInputElement, this.place);
  }

  #fillNames() {
    for (const each of findAll("[data-choice]", HTMLElement, this.place)) {
      each.textContent = this.seen.watch[0][Number(each.dataset.choice)]?.[1].join(", ") ?? "";
    }
  }

  /** @param {number[]} suspects */
  #list(suspects) {
    const items = this.seen.source.split(/\r?\n/).map((textContent, index) => {
      const rank = suspects.indexOf(index + 1);
      const className = rank < 0 ? "" : suspectClass(rank);
      return Object.assign(document.createElement("li"), { textContent, className });
    });
    this.#part("#watch-listing").replaceChildren(...items);
  }

  /** @param {number} line */
  #goTo(line) {
    const listing = this.#part("#watch-listing");
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = listing.children[line - 1];
    if (!(item instanceof HTMLElement)) return;
    item.setAttribute("aria-current", "true");
    listing.scrollTop = item.offsetTop - listing.clientHeight / 2;
    this.marker?.line(line);
  }

  /** Shows the step or the line that a slider is at. @param {HTMLInputElement} range */
  #draw(range) {
    const isLines = range.id === "watch-lines";
    const all = findAll(isLines ? "[data-move]" : "[data-frame]", HTMLTemplateElement, this.place);
    const reached = all.slice(0, range.valueAsNumber + 1);
    // A line that changes nothing has no picture of its own.
    const shown = reached.findLast((each) => each.content.childElementCount);
    if (shown) this.#part("#watch-frame").replaceChildren(shown.content.cloneNode(true));
    if (!isLines) return;
    const line = Number(reached.at(-1)?.dataset.move);
    const label = this.#part("#watch-line");
    const { after = "", before = "" } = label.dataset;
    label.textContent = line ? after.replace("{line}", `${line}`) : before;
    this.#goTo(line);
  }

  /** @type {(selector: string, by: number) => void} */
  #slide(selector, by) {
    const range = this.#range(selector);
    range.valueAsNumber += by;
    this.#draw(range);
  }

  #pause() {
    clearInterval(this.#timer);
    this.place.querySelector("#watch-play")?.setAttribute("aria-pressed", "false");
  }

  #play() {
    const range = this.#range("#watch-scrubber");
    this.#part("#watch-play").ariaPressed = "true";
    if (range.value === range.max) this.#slide("#watch-scrubber", -range.valueAsNumber);
    this.#timer = setInterval(() => {
      this.#slide("#watch-scrubber", 1);
      if (range.value === range.max) this.#pause();
    }, PLAY_MS);
  }

  /** @param {Event} event */
  #clicked(event) {
    const button = closest(event, "button");
    if (!button) return;
    const wasPlaying = button.ariaPressed === "true";
    const { stepBy, lineBy, suspect } = button.dataset;
    this.#pause();
    if (stepBy) this.#slide("#watch-scrubber", Number(stepBy));
    if (lineBy) this.#slide("#watch-lines", Number(lineBy));
    if (suspect) this.#goTo(Number(suspect));
    if (button.id === "watch-play" && !wasPlaying) this.#play();
    if (button.id === "watch-first") {
      const range = this.#range("#watch-scrubber");
      this.#slide("#watch-scrubber", Number(range.defaultValue) - range.valueAsNumber);
    }
  }
}
