"""Every screen of the browser, on a laptop and on a phone: `python3 run.py docs/web_screenshots.py FOLDER`.

Games' names after it limit it to those.

The README's `table.webp` is its `laptop-match.webp`. It needs Chromium, as the browser's tests do.
"""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from screens import animagica, daybreak, manafields

from tests.browser.arena import FORK, crowd, next_choice, stage
from tests.browser.hosting import Server
from tests.browser.visitor import LAPTOP, PHONE, Visitor, launch


class Photographer(Visitor):
    def __init__(self, browser, server, device, prefix):
        super().__init__(browser, server, device, lessons=True)
        self._prefix, self._taken = prefix, set()

    def shoot(self, name, wait=400):
        """Only the first of each name."""
        if name not in self._taken:
            self._taken.add(name)
            self.page.wait_for_timeout(wait)
            Image.open(BytesIO(self.page.screenshot())).save(f"{self._prefix}-{name}.webp", quality=88)

    def dismiss(self):
        dialog = self.page.locator("dialog[open]").last
        self.shoot(f"dialog-{dialog.get_attribute('class').split()[-1]}")
        if dialog.get_by_text("What decided it?").count() and "post-mortem" not in self._taken:
            self.press("What decided it?")
            self.page.get_by_text("Playing the match again").wait_for(state="detached")
            self.shoot("post-mortem")
        super().dismiss()
        self.page.mouse.move(0, 0)  # or whatever lay under the button would explain itself

    def move(self, update, line):
        self.server.api.post(f"/games/{self.save}/actions", json={"line": line}).raise_for_status()
        return self.settle(update["revision"])

    def shoot_dialog(self, name, *buttons):
        for label in buttons:
            self.press(label)
        self.page.locator("dialog[open]").wait_for()
        self.shoot(name)
        self.page.keyboard.press("Escape")


def a_campaign(player):
    player.start("arena", theme="dinosaurs", seed=1, campaign="easy")
    update = player.settle()
    player.shoot("lesson")
    player.press("No lessons")
    while update["view"]["match"] < 3 or update["view"]["turn"] < 3:
        if update["tableau"]["offers"]:
            player.shoot(update["view"]["phase"])
        update = player.move(update, next_choice(update)["line"])
    update = player.move(update, next_choice(update)["line"])
    player.spot("hand:2").hover()
    player.shoot("explanation", 900)
    player.shoot_dialog("hint", "Hint")
    player.shoot_dialog("rival", "About your rival")
    player.shoot_dialog("menu", "Menu")
    player.shoot_dialog("settings", "Menu", "Settings")

    while not update["over"]:
        update = player.move(
            update, "concede" if update["view"]["phase"] == "action" else next_choice(update)["line"]
        )
    player.shoot("legacy")
    player.page.get_by_role("link", name="replay").click()
    player.page.locator(".stepper input").fill("12")
    player.shoot("replay", 1500)


def a_battle(player):
    save, update = player.start("arena", theme="Norse gods", seed=2), player.settle()
    while update["view"]["turn"] < 4:
        update = player.move(update, next_choice(update)["line"])
    update = player.move(update, "play 1")
    player.shoot("match")
    player.page.evaluate("localStorage.pace = 'slow'")
    player.press("End turn")
    player.page.locator(".presented .card").first.wait_for()
    player.shoot("rivals-card")
    player.page.locator(".rising").first.wait_for()
    player.shoot("battle", 100)
    player.page.evaluate("localStorage.pace = 'instant'")
    update = player.settle(update["revision"])
    stage(player.server, save, crowd)
    player.settle(update["revision"])
    player.shoot("full-field")


def the_rest(player):
    player.start("arena", theme="cats", campaign="fork"), player.settle()
    player.shoot("crossroads")
    player.page.goto(f"{player.server.url}/#/")
    player.shoot("home", 1000)
    player.press("Invite a friend")
    player.page.get_by_label("Your name").fill("Wolfeschlegelstein the Undaunted")
    player.press("Make a link")
    player.shoot("invitation", 1000)
    player.page.evaluate("localStorage.removeItem('token')")
    player.page.goto("about:blank")
    player.page.goto(player.server.url)
    player.shoot("door", 1000)


VISITS = {
    "arena": (a_campaign, a_battle),
    "daybreak": (daybreak.visit,),
    "manafields": (manafields.visit,),
    "animagica": (animagica.visit,),
    "home": (the_rest,),
}


def main(folder, *parts):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        (story := Path(home, "campaigns/arena/fork.toml")).parent.mkdir(parents=True)
        story.write_text(FORK)
        server, browser = Server(Path(home)), launch(playwright, scale=1)
        try:
            for name, device in {"laptop": LAPTOP, "phone": PHONE}.items():
                player = Photographer(browser, server, device, Path(folder, name)).as_owner()
                player.shoot("first-visit")
                for part in parts or VISITS:
                    for visit in VISITS[part]:
                        visit(player)
                player.context.close()
        finally:
            server.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
