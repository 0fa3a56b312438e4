// Downloads each runtime once, and keeps it in IndexedDB. The HTTP cache drops files this large.
import { createStore, get, set } from "idb-keyval";
import { page, Refusal, words } from "./page.js";
import { showDownload } from "./progress.js";

const WAIT_MS = 2000;

/** @type {Map<string, Promise<Blob>>} */
const started = new Map();
/** @type {ReturnType<typeof createStore> | undefined} */
let store;

/**
 * Returns the file that the browser keeps under a name, or else makes it and keeps it.
 * @param {string} name
 * @param {string} version A file that was kept with another version is replaced.
 * @param {() => Promise<Blob>} make
 * @returns {Promise<Blob>}
 */
export function kept(name, version, make) {
  const file = started.get(name) ?? keptOrMade(name, version, make);
  started.set(name, file);
  file.catch(() => started.delete(name));
  return file;
}

/** @type {typeof kept} */
async function keptOrMade(name, version, make) {
  try {
    store ??= createStore("gridreplay-runtimes", "files");
    const old = await get(name, store);
    if (old?.version === version) return old.file;
  } catch {
    // A browser may block its storage, and then downloads on every visit.
  }
  const file = await make();
  await Promise.resolve()
    .then(() => set(name, { version, file }, store))
    .catch(() => {});
  return file;
}

/** @param {keyof typeof page.downloads} name */
export function download(name) {
  const { url, size } = page.downloads[name];
  return kept(name === "plan" ? `plan/${page.slug}` : name, url, async () => {
    try {
      return await fetched(name, url, size);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(words("downloadFailed"));
    } finally {
      showDownload(name, null);
    }
  });
}

/** @type {(name: string, url: string, size?: number) => Promise<Blob>} */
async function fetched(name, url, size) {
  let reply = await fetch(url);
  while (reply.status === 503 && reply.headers.has("Retry-After")) {
    if (size) showDownload(name, { size });
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    reply = await fetch(url);
  }
  if (size && reply.status === 404) throw new Refusal(words(`missing-${name}`));
  if (!reply.ok || !reply.body) throw new Error(reply.statusText);
  if (!size) return reply.blob();
  let done = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      done += chunk.length;
      showDownload(name, { size, done });
      stream.enqueue(chunk);
    },
  });
  showDownload(name, { size, done });
  const file = await new Response(reply.body.pipeThrough(counter)).blob();
  if (file.size !== size) throw new Error("The download was cut");
  return file;
}
