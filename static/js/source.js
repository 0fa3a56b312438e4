// Recognises source code and its language, and carries it from the home page to the submit page.

const ENDINGS = { py: "python", c: "c", cpp: "cpp", cc: "cpp", java: "java", js: "javascript" };
/** What gives each language away. The first that matches wins. */
const SIGNS = Object.entries({
  cpp: /using\s+namespace\b|\bstd::|#\s*include\s*<(bits\/stdc\+\+\.h|\w+)>/,
  c: /^\s*#\s*include\s*[<"]|^\s*(int|void)\s+main\s*\(\s*(\)|void|int)/m,
  java: /\bstatic\s+(public\s+)?void\s+main\b|^\s*import\s+java\.|\bSystem\.out\./m,
  javascript: /\bconsole\.log\s*\(|\brequire\s*\(\s*["'`]|\bprocess\.std(in|out)\b|readFileSync/,
  python:
    /^\s*(def\s+\w+\s*\(|import\s+\w+|from\s+[\w.]+\s+import\b|for\s.+\sin\s.+:|while\s.+:|print\()|\binput\(\)/m,
});
/** What gives away a piece of a program, but not its language. */
const FRAGMENT =
  /^(public|private|function|static|int|void|bool|long|struct)\s.*\{|^(const|let|var)\s+\S+\s*=.*;|^(for|while|if)\s*\(.*[{;]$/m;
const HANDED_OVER = "handed-over";

/** Returns the language that a file's name gives, if any. @param {string} name */
export function languageOfFile(name) {
  const ending = name.toLowerCase().split(".").slice(1).at(-1);
  return Object.entries(ENDINGS).find(([each]) => each === ending)?.[1];
}

/** Shortens a text, as blank or long lines would make the patterns take quadratic time. */
const trimmed = (/** @type {string} */ text) =>
  text
    .split("\n")
    .map((line) => line.trim().slice(0, 200))
    .filter(Boolean)
    .join("\n");

/** Returns the language that a text is in, if that can be told. @param {string} text */
export function languageOf(text) {
  const lines = trimmed(text);
  return SIGNS.find(([, sign]) => sign.test(lines))?.[0];
}

/** Says whether a text is a program, or a piece of one. @param {string} text */
export const isSource = (text) => Boolean(languageOf(text)) || FRAGMENT.test(trimmed(text));

/**
 * Leaves a text or a file for the next page of this tab. Throws if the browser blocks its storage.
 * @param {string | File} source
 */
export async function handOver(source) {
  const file = source instanceof File && {
    name: source.name,
    bytes: Array.from(new Uint8Array(await source.arrayBuffer())),
  };
  sessionStorage.setItem(HANDED_OVER, JSON.stringify(file || source));
}

/** Returns what `handOver` left, once. @returns {string | File | null} */
export function takeOver() {
  try {
    const source = JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "null");
    sessionStorage.removeItem(HANDED_OVER);
    return source?.bytes ? new File([new Uint8Array(source.bytes)], source.name) : source;
  } catch {
    return null;
  }
}
