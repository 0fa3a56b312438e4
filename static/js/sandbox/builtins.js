// Undoes what a JavaScript program has done to the built-in objects, so that each run starts anew.

const CLASSES = [Object, Function, Array, String, Number, BigInt, Map, Set];

/** Remembers the built-in objects as they are now, and returns a function that restores them. */
export function rememberBuiltins() {
  /** @type {object[]} */
  const builtins = [globalThis, Math, ...CLASSES, ...CLASSES.map((each) => each.prototype)];
  const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
  const define = Object.defineProperty;
  // What a program adds has to stay removable.
  Object.defineProperty = (target, key, how) =>
    define(target, key, builtins.includes(Object(target)) ? { ...how, configurable: true } : how);
  Object.defineProperties = (target, all) => {
    for (const [key, how] of Object.entries(all)) Object.defineProperty(target, key, how);
    return target;
  };
  const saved = builtins.map((object) => ({
    object,
    before: new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])),
  }));
  return () => {
    for (const { object, before } of saved) {
      for (const key of ownKeys(object)) {
        const how = before.get(key);
        if (!how) deleteProperty(object, key);
        else if (getOwnPropertyDescriptor(object, key)?.value !== how.value) {
          defineProperty(object, key, how);
        }
      }
    }
  };
}
