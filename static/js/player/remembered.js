// Settings that only scripts need. A browser that blocks storage throws, and then forgets them.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(name, String(value));
  } catch {}
}
