/**
 * The element that a template promises, with its type checked.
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
 * The nearest match at or above where an event happened.
 * @param {Event} event
 * @param {string} selector
 */
export function closest(event, selector) {
  const match = event.target instanceof Element ? event.target.closest(selector) : null;
  return match instanceof HTMLElement || match instanceof SVGElement ? match : null;
}
