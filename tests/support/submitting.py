"""Drives the submit page in a browser."""

import json

from tests.support.visitor import Visitor

PATIENCE = 180_000
"""The milliseconds that a verdict may take on a busy machine."""


class Submitter(Visitor):
    def choose_file(self, name, source):
        data = source.encode() if isinstance(source, str) else source
        self("#source-file").set_input_files({"name": name, "mimeType": "", "buffer": data})

    def type_source(self, source):
        self(".cm-content").click()
        self.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(source)

    @property
    def draft(self):
        slug = self.page.url.split("?")[0].rpartition("/")[2]
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", f"draft:{slug}"))

    def judge(self, name=None, source=None):
        """Judges a file, or else what the editor holds, and returns the report."""
        if name:
            self.choose_file(name, source)
        self("#judge").click()
        return self.report()

    def report(self):
        self("#verdict[data-report], #refusal:visible").wait_for(timeout=PATIENCE)
        assert not self("#refusal").is_visible(), self("#refusal").inner_text()
        return json.loads(self("#verdict").get_attribute("data-report"))

    def run(self):
        self("#run").click()
        self("main[data-state=idle]").wait_for(timeout=PATIENCE)

    @property
    def marked_line(self):
        return int(self(".marked-line").get_attribute("data-line"))


def reaching_out(*addresses):
    """Returns JavaScript that tries every way to these addresses, to storage and to the page."""
    return f"""
const attempt = (way) => {{ (async () => way())().catch(() => {{}}); }};
for (const address of {json.dumps(addresses)}) {{
  attempt(() => globalThis.fetch(address, {{ mode: "no-cors" }}));
  attempt(() => WorkerGlobalScope.prototype.fetch.call(globalThis, address, {{ mode: "no-cors" }}));
  attempt(() => {{ const r = new XMLHttpRequest(); r.open("GET", address); r.send(); }});
  attempt(() => new WebSocket(address.replace("http", "ws")));
  attempt(() => new EventSource(address));
  attempt(() => import(address));
  attempt(() => {{
    new Worker(`data:text/javascript,fetch("${{address}}")`).onerror = (e) => e.preventDefault();
  }});
}}
attempt(() => globalThis.indexedDB.open("reached"));
attempt(() => globalThis.caches.open("reached"));
attempt(() => new BroadcastChannel("out").postMessage(1));
attempt(() => globalThis.postMessage("reached"));
"""
