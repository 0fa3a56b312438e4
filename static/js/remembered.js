// Stores small values that only scripts need. If the browser blocks storage, they are not kept.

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
