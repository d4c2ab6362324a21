"""The board as an MCP App, in a frame that is as strict as the specification's default."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Server

pytestmark = pytest.mark.browser

POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:"
CLIENT = """([html, result]) => {
  const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc: html });
  frame.style = "width: 760px; height: 0; border: 0";
  const send = (message) => frame.contentWindow.postMessage({ jsonrpc: "2.0", ...message }, "*");
  window.heard = [];
  addEventListener("message", async ({ data: { id, method, params } }) => {
    if (method === "ui/notifications/initialized")
      send({ method: "ui/notifications/tool-result", params: result });
    else if (method === "ui/notifications/size-changed") frame.style.height = `${params.height}px`;
    else if (!method.startsWith("ui/")) send({ ...(await relay(method, params)), id });
    else {
      heard.push([method, params.content?.[0].text]);
      send({ id, result: {} });
    }
  });
  document.body.append(frame);
}"""


class ChatClient:
    def __init__(self, page, line):
        self.page, self._line, self.frame = page, line, page.frame_locator("iframe")
        page.expose_function("relay", self.ask)

    def ask(self, method, params):
        return self._line.post(
            "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        ).json()

    def call(self, name, **arguments):
        return self.ask("tools/call", {"name": name, "arguments": arguments})["result"]

    def start(self, game, *lines):
        result = self.call("start_game", game=game, theme="pirates", seed=3)
        self.save = result["structuredContent"]["save"]
        while request := result["structuredContent"]["request"]:
            result = self.call("invent", save=self.save, request=request["id"], answer=None)
        for line in lines:
            result = self.call("act", save=self.save, line=line)
        (tool,) = (tool for tool in self.ask("tools/list", {})["result"]["tools"] if tool["name"] == "act")
        (page,) = self.ask("resources/read", {"uri": tool["_meta"]["ui"]["resourceUri"]})["result"][
            "contents"
        ]
        policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        self.page.evaluate(CLIENT, [page["text"].replace("<title>", f"{policy}<title>", 1), result])
        expect(self.frame.locator(".table[data-revision]")).to_be_visible(timeout=60_000)

    def heard(self, method):
        self.page.wait_for_function("method => heard.some(([name]) => name === method)", arg=method)
        return [text for name, text in self.page.evaluate("heard") if name == method]


@pytest.fixture(scope="module")
def line(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("home"), command=("mcp", "--http"))
    headers = {"Authorization": f"Bearer {server.token}", "Accept": "application/json"}
    with httpx2.Client(base_url=server.url, headers=headers, timeout=120, trust_env=False) as line:
        yield line
    server.kill()


@pytest.fixture
def chat(chromium, line):
    faults, page = [], chromium.new_page(viewport={"width": 800, "height": 720}, reduced_motion="reduce")
    page.on("pageerror", lambda error: faults.append(error))
    yield ChatClient(page, line)
    page.close()
    assert faults == []


@pytest.mark.parametrize(
    ("game", "lines"),
    [("arena", ["board"]), ("daybreak", ["ready"]), ("manafields", ["pick red"]), ("animagica", ["board"])],
)
def test_each_board_is_drawn_with_its_art(chat, game, lines):
    chat.start(game, *lines)

    expect(chat.frame.locator(".can-pick").first).to_be_visible()
    expect(chat.frame.locator('img.emoji[src^="data:image/svg"]').first).to_be_attached()


def test_one_games_styles_do_not_reach_anothers_board(chat):
    chat.start("animagica", "board")

    assert chat.frame.locator(".battlefield").bounding_box()["height"] > 150


def test_a_move_on_the_board_is_made_and_the_assistant_is_told(chat):
    chat.start("arena", "play 2")

    chat.frame.get_by_role("button", name="End turn").click()

    (told,) = chat.heard("ui/update-model-context")
    assert "`end`" in told and "FACTS" in told
    assert chat.call("act", save=chat.save, line="board")["structuredContent"]["view"]["turn"] == 2


def test_an_old_board_makes_no_move(chat):
    chat.start("arena", "play 2")
    chat.call("act", save=chat.save, line="end")

    chat.frame.get_by_role("button", name="End turn").click()

    expect(chat.frame.get_by_text("The game has moved on")).to_be_visible()
    assert chat.call("act", save=chat.save, line="board")["structuredContent"]["view"]["turn"] == 2


def test_the_assistant_is_called_on_when_a_move_needs_an_invention(chat):
    chat.start("arena", "end", "end")

    chat.frame.get_by_role("button", name="End turn").click()

    assert chat.save in chat.heard("ui/message")[0]
