// Starts a worker from a data: address, which cuts it off from the site's storage and channels.
// That worker inherits this script's Content-Security-Policy, which forbids every request.
addEventListener("message", ({ data, ports }) => {
  const address = `data:text/javascript,${encodeURIComponent(data.modules["js/sandbox/loader.js"])}`;
  const worker = new Worker(address, { type: "module" });
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    postMessage("lost");
  });
  worker.postMessage(data, [...ports]);
});
