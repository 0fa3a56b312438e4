"""Drives our pages in a browser, as a person would."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Visitor:
    def __init__(self, page, expecting):
        """Records the page's errors, except console errors that contain a text in `expecting`."""
        self.page = page
        self.errors = []

        def note(text):
            if not any(part in text for part in expecting):
                self.errors.append(text)

        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    @property
    def step(self):
        return int(self("#frame").get_attribute("data-step"))

    def sees_step(self, step, timeout=None):
        expect(self("#frame")).to_have_attribute("data-step", str(step), timeout=timeout)

    def violations(self):
        """Returns the faults of accessibility that axe finds on the page."""
        found = Axe().run(self.page).response["violations"]
        return [(each["id"], each["nodes"][0]["html"], self.page.url) for each in found]

    def paste(self, text):
        # One event, as a paste makes. `fill` makes two for each line, and takes seconds.
        self("textarea[name=input]").evaluate(
            """(box, text) => {
                box.focus();
                box.value = text;
                box.dispatchEvent(new InputEvent("input", { bubbles: true }));
            }""",
            text,
        )
        self("#submit").click()
        self.page.wait_for_load_state()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def drag_through(self, *fractions, release=True):
        """Drags the scrubber, and returns the step at which its thumb ends."""
        box = self("#scrubber").bounding_box()
        places = [
            (box["x"] + 1 + (box["width"] - 2) * at, box["y"] + box["height"] / 2)
            for at in fractions
        ]
        self.page.mouse.move(*places[0])
        self.page.mouse.down()
        for place in places[1:]:
            self.page.mouse.move(*place, steps=12)
        if release:
            self.page.mouse.up()
        return int(self("#scrubber").input_value())

    def click_cell(self, row, column):
        box, size = (
            self("#stage").bounding_box(),
            int(self("[data-size]").get_attribute("data-size")),
        )
        x, y = (box["width"] * (0.048 + 0.936 * (line - 0.5) / size) for line in (column, row))
        self("#stage").click(position={"x": x, "y": y})

    def choose(self, setting):
        self("#open-settings").click()
        with self.page.expect_navigation():
            self(f"[data-switch='{setting}']").click()

    def motion_after(self, key):
        """Presses a key, and returns the keyframes of each piece that starts to move."""
        return self.page.evaluate(
            """key => {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                const frame = document.querySelector("#frame");
                return frame.getAnimations({ subtree: true }).map(({ effect }) => [
                    effect.target.dataset.piece ?? effect.target.getAttribute("class"),
                    effect.getKeyframes().map(each => each.strokeDashoffset ?? (each.transform &&
                        [new DOMMatrix(each.transform)].map(at => [at.e, at.f])[0])),
                ]);
            }""",
            key,
        )

    def record_steps(self):
        """Starts recording every step that appears, for `steps_shown` to list."""
        self.page.evaluate("""() => {
            const frame = document.querySelector("#frame");
            window.stepsShown = [];
            new MutationObserver(() => stepsShown.push(Number(frame.dataset.step)))
                .observe(frame, { attributeFilter: ["data-step"] });
        }""")

    @property
    def steps_shown(self):
        return self.page.evaluate("() => stepsShown")

    def clipboard(self):
        """Returns the clipboard's text. It pastes into a field, so it needs no clipboard API."""
        other = self.page.context.new_page()
        other.set_content("<textarea></textarea>")
        other.locator("textarea").press("ControlOrMeta+V")
        text = other.locator("textarea").input_value()
        other.close()
        return text

    def settle(self):
        """Waits until the player has nothing more to fetch."""
        self.page.wait_for_function("() => !document.querySelector('.htmx-request')")
