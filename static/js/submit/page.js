// The addresses and the translated messages that the server wrote into the page.
import { find } from "../dom.js";
import { fetchPatiently } from "../progress.js";

/**
 * @typedef {{url: string, size?: number}} Download
 * @typedef {"python" | "clang" | "parser" | "grammar" | "engine" | "workers" | "plan"} Downloadable
 * @type {{slug: string, nonce: string, largest: number, boot: string, verdict: string,
 *   inputs: string, downloads: Record<Downloadable, Download>,
 *   words: Record<string, string>}}
 */
export const page = JSON.parse(find("#page-data", HTMLScriptElement).text);

/**
 * Returns a message, with values in place of its {names}.
 * @param {string} name
 * @param {Record<string, unknown>} [values]
 */
export function words(name, values = {}) {
  return (page.words[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/** An error whose message is ready for the user. */
export class Refusal extends Error {}

/**
 * Posts JSON to our server, and returns the HTML of its reply.
 * @type {(address: string, body: unknown) => Promise<string>}
 */
export async function post(address, body) {
  const headers = { "Content-Type": "application/json" };
  const query = `?lang=${document.documentElement.lang}`;
  const reply = await fetchPatiently(address + query, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  }).catch(() => null);
  if (reply?.ok) return reply.text();
  const advice = reply?.headers.get("Error-Advice");
  throw new Refusal(advice ? decodeURIComponent(advice) : words("unreachable"));
}
