// Unpacks an npm package, and lets its own code fetch and import its files from memory.
import { parseTar } from "nanotar";

/** The address under which a package's files seem to lie. */
export const FOLDER = "package:/";

/**
 * Unpacks a tarball, and returns a function that imports one of its modules by its file name.
 * @param {ArrayBuffer} tarball
 */
export async function unpack(tarball) {
  const tar = new Response(tarball).body?.pipeThrough(new DecompressionStream("gzip"));
  const entries = parseTar(await new Response(tar).arrayBuffer());
  // A package may have a build for debugging in a folder, under the same names.
  entries.sort((one, other) => one.name.length - other.name.length);
  /** @param {string} name */
  const bytes = (name) =>
    /** @type {Uint8Array<ArrayBuffer>} */ (
      entries.find((each) => each.name.endsWith(`/${name}`))?.data
    );
  globalThis.fetch = async (address) => {
    if (!String(address).startsWith(FOLDER)) throw new TypeError("There is no network here");
    const headers = { "Content-Type": "application/wasm" };
    return new Response(bytes(String(address).slice(FOLDER.length)), { headers });
  };
  /** @param {string} name */
  return (name) => {
    // A data: address has no folder, from which a module could find its neighbours.
    const text = new TextDecoder().decode(bytes(name)).replaceAll("import.meta.url", `"${FOLDER}"`);
    const named = `${text}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(named)}`);
  };
}
