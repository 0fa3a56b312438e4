// The worker that parses C and C++ with tree-sitter, so that the engine can put probes into them.
import { expose } from "comlink";
import { FOLDER, unpack } from "./packages.js";

/** @type {any} */
let parser;

/**
 * Returns a node as the fields of `Node` in engine/watching/recorders/syntax.py.
 * @type {(node: any, field: string | null) => unknown[]}
 */
function fields(node, field) {
  const children = node.children.flatMap((/** @type {any} */ child, /** @type {number} */ at) =>
    child.isNamed && !child.isExtra ? [fields(child, node.fieldNameForChild(at))] : [],
  );
  return [node.type, field, node.startIndex, node.endIndex, node.hasError, children];
}

const api = {
  /** @type {(library: ArrayBuffer, grammar: ArrayBuffer) => Promise<void>} */
  async start(library, grammar) {
    const { Language, Parser } = await (await unpack(library))("web-tree-sitter.js");
    await Parser.init({ locateFile: (/** @type {string} */ name) => FOLDER + name });
    await unpack(grammar);
    const bytes = await (await fetch(`${FOLDER}tree-sitter-cpp.wasm`)).arrayBuffer();
    parser = new Parser().setLanguage(await Language.load(new Uint8Array(bytes)));
  },

  /** @param {string} text */
  parse(text) {
    const tree = parser.parse(text);
    const root = fields(tree.rootNode, null);
    tree.delete();
    return root;
  },
};

/** @typedef {typeof api} ParserWorker */

/** @param {MessagePort} port */
export const serve = (port) => expose(api, port);
