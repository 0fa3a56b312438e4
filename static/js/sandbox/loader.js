// Loads a worker's modules from the texts that the page sends, as it can request nothing itself.

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * Returns an address for a module, in which each import has an address too.
 * @param {string} name
 * @param {Record<string, string>} modules Their imports name other modules by their keys.
 * @returns {string}
 */
function link(name, modules) {
  const known = addresses.get(name);
  if (known) return known;
  const text = (modules[name] ?? "").replace(/(?<=(?:from|import)\s?")[^"]+/g, (other) =>
    other in modules ? link(other, modules) : other,
  );
  // Not a blob: address, which Firefox and WebKit refuse to a worker that has no origin.
  const named = `${text}\n//# sourceURL=${name}`;
  const address = `data:text/javascript,${encodeURIComponent(named)}`;
  addresses.set(name, address);
  return address;
}

addEventListener(
  "message",
  async ({ data: { entry, modules }, ports: [port] }) => {
    try {
      (await import(link(entry, modules))).serve(port);
    } catch (error) {
      reportError(error);
    }
  },
  { once: true },
);
