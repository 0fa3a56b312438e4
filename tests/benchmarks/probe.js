// Takes measurements in the player's page. It watches the DOM, and uses none of our modules.
window.probe = (() => {
  const frame = document.querySelector("#frame");
  const scrubber = document.querySelector("#scrubber");
  const windowAddress = document.querySelector("[data-slot=seek]").getAttribute("hx-get");
  const shown = () => Number(frame.dataset.step);
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const afterPaint = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const changes = [];
  let pressedAt = 0;

  const notePress = (event) => {
    pressedAt = event.timeStamp;
  };
  window.addEventListener("keydown", notePress, true);
  new MutationObserver(async () => {
    // Forces style and layout, so that they are counted.
    frame.getBoundingClientRect();
    const change = { step: shown(), at: performance.now(), pressedAt };
    changes.push(change);
    await afterPaint();
    change.paintedAt = performance.now();
  }).observe(frame, { attributeFilter: ["data-step"] });

  // Shows a step as the baseline does: the same frame and morph, but with a request of its own.
  async function showByRequest(step) {
    const address = `${windowAddress}&start=${step}&stride=1&count=1`;
    const reply = await (await fetch(address, { cache: "no-store" })).text();
    const text = reply.replace(/<\/?template[^>]*>/g, "");
    await htmx.swap({ text, target: frame, swap: "outerMorph" });
  }

  /** Handles an event type here, and stops it from reaching the player. */
  function intercept(type, handle) {
    const listener = (event) => {
      event.stopPropagation();
      handle(event);
    };
    window.addEventListener(type, listener, true);
  }

  return {
    changes,

    keysByRequest() {
      intercept("keydown", (event) =>
        showByRequest(shown() + (event.key === "ArrowLeft" ? -1 : 1)),
      );
    },

    dragByRequest() {
      let busy = false;
      intercept("pointerdown", () => {});
      intercept("input", async () => {
        if (busy) return;
        busy = true;
        while (shown() !== scrubber.valueAsNumber) await showByRequest(scrubber.valueAsNumber);
        busy = false;
      });
    },

    async playByRequest(speed, direction, ms) {
      const [first, start, last] = [shown(), performance.now(), Number(scrubber.max)];
      while (performance.now() - start < ms && shown() !== (direction > 0 ? last : 0)) {
        const due = Math.floor(((performance.now() - start) * speed) / 1000) + 1;
        const step = Math.min(Math.max(first + direction * due, 0), last);
        await (step === shown() ? sleep(4) : showByRequest(step));
      }
    },

    /** Starts recording, per animation frame, how far the board lags the scrubber's thumb. */
    watchLag() {
      window.lags = [];
      const look = () => {
        window.lags.push(Math.abs(shown() - scrubber.valueAsNumber) / Number(scrubber.max));
        requestAnimationFrame(look);
      };
      look();
    },

    async roundTrip() {
      const start = performance.now();
      await (await fetch("/healthz", { cache: "no-store" })).text();
      return performance.now() - start;
    },

    /** Presses the forward key each time the step before has been shown and painted. */
    async walk(steps) {
      for (const goal = shown() + steps; shown() < goal; ) {
        const from = shown();
        const press = new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
        document.body.dispatchEvent(press);
        while (shown() === from) await sleep(2);
        if (from % 8 === 0) await afterPaint();
      }
      await sleep(500);
      changes.length = 0;
    },
  };
})();
