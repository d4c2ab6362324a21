"""Someone at a browser."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import unquote

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE = 45_000

expect.set_options(timeout=PATIENCE)


def launch(playwright, scale=0.25):
    """The Chromium that `CHROMIUM` names, or the one on the path, or else Playwright's own."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    # Without a graphics card, drawing every pixel is most of a test's time.
    flags = ["--disable-gpu", "--disable-quic", f"--force-device-scale-factor={scale}"]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Visitor:
    def __init__(self, browser, server, device=LAPTOP, *, pace="instant", lessons=False, **options):
        self.server, self.faults = server, []
        kept = {"pace": pace} | ({} if lessons else {"lessons": "off"})
        storage = {"origin": server.url, "localStorage": [{"name": k, "value": v} for k, v in kept.items()]}
        options = {"reduced_motion": "reduce"} | options
        self.context = browser.new_context(**device, **options, storage_state={"origins": [storage]})
        self.context.set_default_timeout(PATIENCE)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        return page

    def forgive(self, *words):
        """Chromium logs each refused request, however well the page takes it."""
        self.faults[:] = [fault for fault in self.faults if not any(word in fault for word in words)]

    def as_owner(self):
        self.page.goto(self.server.link)
        expect(self.page.locator(".home")).to_be_visible()
        return self

    def start(self, game, **wanted):
        """Opens a new game of the owner's."""
        save = self.server.api.post("/games", json={"game": game, **wanted}).raise_for_status().json()["save"]
        self.page.goto(f"{self.server.url}/#/game/{save}")
        return save

    def fix_seed(self, seed):
        """For the next game begun on the page, whose form has no seed."""

        def add_seed(route):
            body = route.request.post_data_json
            route.continue_(post_data=body and body | {"seed": seed})

        self.page.route("**/api/games", add_seed)

    def invite(self, game, friend):
        """Seats a friend by link, and starts with bots in any other seats."""
        link = self.server.api.post("/links", json={"game": game, "name": "Ann"}).raise_for_status().json()
        for visitor in self, friend:
            visitor.page.goto(f"{self.server.url}/#/link/{link['code']}")
        friend.page.get_by_label("Your name").fill("Bob")
        friend.press("Take a seat")
        if link["seats"] > 2:
            expect(self.page.locator(".seats")).to_contain_text("Bob")
            self.press("Start, with bots")
        for visitor in self, friend:
            expect(visitor.page.locator(".table")).to_be_visible()

    @property
    def save(self):
        return unquote(self.page.url.rpartition("/")[2])

    def update(self):
        """The game as the server has it for this visitor."""
        ask = """async (save) => {
            const headers = { Authorization: `Bearer ${localStorage.token}` };
            return (await fetch(`/api/games/${encodeURIComponent(save)}`, { headers })).text();
        }"""
        return json.loads(self.page.evaluate(ask, self.save))

    def settle(self, after=-1):
        """Dismisses dialogs until the board shows the latest update, and that is later than `after`."""
        state = """(after) => document.querySelector("dialog[open] .onward .primary") ? "dialog"
            : Number(document.querySelector(".table:not([aria-busy])")?.dataset.revision) > after"""
        while True:
            if self.wait_for(state, after) == "dialog":
                self.dismiss()
            elif (update := self.update())["waiting"]:
                after = update["revision"]
            elif update["revision"] == self.revision:
                return update
            else:
                after = max(after, update["revision"] - 1)

    def wait_for(self, test, argument):
        """Playwright's own `wait_for_function` evaluates text, which the page's policy forbids."""
        poll = f"""async (argument) => {{
            for (const began = Date.now(); Date.now() - began < {PATIENCE}; ) {{
                const found = ({test})(argument);
                if (found) return found;
                await new Promise((resolve) => setTimeout(resolve, 15));
            }}
        }}"""
        found = self.page.evaluate(poll, argument)
        assert found, f"No {test} for {argument}. {self.faults}"
        return found

    def dismiss(self):
        self.page.locator("dialog[open] .onward .primary").last.click()

    @property
    def revision(self):
        return self.page.evaluate(
            "Number(document.querySelector('.table:not([aria-busy])')?.dataset.revision ?? -1)"
        )

    def spot(self, name):
        return self.page.locator(f'[data-spot="{name}"]')

    def press(self, label):
        self.page.get_by_role("button", name=label).last.click()

    def drag(self, source, target):
        """Locators, with the mouse."""
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        self.page.mouse.up()

    def check_access(self):
        """No serious finding of axe-core's, and nothing wider than the screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        self.page.evaluate(  # what is fading in, but not an hourglass
            """Promise.allSettled(document.getAnimations()
                .filter((each) => each.effect.getComputedTiming().endTime < 5000)
                .map((each) => each.finished))"""
        )
        found = self.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, [
            (each["nodes"][0]["html"], each["nodes"][0]["failureSummary"]) for each in serious
        ]
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"The page is {width} wide."
