// The page loads htmx as a plain script, which makes it a global.
import type library from "htmx.org";

declare global {
  const htmx: typeof library;
}
