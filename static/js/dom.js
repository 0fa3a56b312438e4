/**
 * Returns the first element that matches. Throws if there is none, or it has another type.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [root]
 * @returns {T[]}
 */
export function findAll(selector, type, root = document) {
  return [...root.querySelectorAll(selector)].flatMap((element) =>
    element instanceof type ? [element] : [],
  );
}

/**
 * Returns the event's target or its nearest ancestor that matches the selector, or null.
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  const match = event.target instanceof Element ? event.target.closest(selector) : null;
  return match instanceof HTMLElement || match instanceof SVGElement ? match : null;
}
