// Sets up CodeMirror, and marks the line that a result points to.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { suspectClass } from "../watch/card.js";
import { page, words } from "./page.js";

/** @type {Record<string, import("@codemirror/language").StreamParser<unknown>>} */
const MODES = { python, c, cpp, java, javascript };

/** Returns a field of marks on lines, with the effect that sets them. An edit unmarks its line. */
function lineMarks() {
  /** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
  const set = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes, startState }) {
      const filter = (/** @type {number} */ at) =>
        !changes.touchesRange(at, startState.doc.lineAt(at).to);
      return effects.find((each) => each.is(set))?.value ?? marks.update({ filter }).map(changes);
    },
    provide: (own) => EditorView.decorations.from(own),
  });
  return { set, field };
}

const { set: setMark, field: markedLine } = lineMarks();
const { set: setSuspects, field: suspectLines } = lineMarks();

export class Editor {
  #language = new Compartment();
  #shown = "";

  /**
   * @param {HTMLElement} parent
   * @param {string} text
   * @param {{changed: () => void, judge: () => void}} on
   */
  constructor(parent, text, on) {
    const judge = () => {
      on.judge();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        EditorView.cspNonce.of(page.nonce),
        EditorView.contentAttributes.of({ "aria-label": words("source"), tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && on.changed()),
        // The page reads a dropped file itself, because CodeMirror knows only UTF-8.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        keymap.of([
          { key: "Mod-Enter", run: judge },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        highlightSpecialChars(),
        syntaxHighlighting(classHighlighter),
        placeholder(words("placeholder")),
        markedLine,
        suspectLines,
        this.#language.of([]),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Replaces the text as an edit, so that Ctrl+Z brings the old one back. */
  set text(insert) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, effects: setMark.of(Decoration.none), scrollIntoView: true });
  }

  /** @param {string} language */
  highlight(language) {
    const mode = MODES[language];
    if (language === this.#shown || !mode) return;
    this.#shown = language;
    this.view.dispatch({ effects: this.#language.reconfigure(StreamLanguage.define(mode)) });
  }

  /** Marks a line, and scrolls the editor to it. Null takes the mark away. @param {number | null} number */
  mark(number) {
    const { doc } = this.view.state;
    if (!number || number > doc.lines) {
      this.view.dispatch({ effects: setMark.of(Decoration.none) });
      return;
    }
    const { from } = doc.line(number);
    const mark = Decoration.line({
      class: "marked-line",
      attributes: { "data-line": `${number}` },
    });
    this.view.dispatch({ effects: setMark.of(Decoration.set(mark.range(from))) });
    // Not scrollIntoView, which would also scroll the page away from the verdict.
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }

  /** @param {number[]} lines The most suspect first. */
  markSuspects(lines) {
    const { doc } = this.view.state;
    const marks = lines
      .filter((line) => line <= doc.lines)
      .map((line, rank) =>
        Decoration.line({ class: suspectClass(rank) }).range(doc.line(line).from),
      );
    this.view.dispatch({ effects: setSuspects.of(Decoration.set(marks, true)) });
  }

  /** Puts the cursor on a line. @param {number} number */
  goTo(number) {
    const { doc } = this.view.state;
    this.mark(number);
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
