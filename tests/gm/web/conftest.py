import pytest
from fastapi.testclient import TestClient

from gm.discord.config import read_config as read_caps
from gm.service import GameService
from gm.settings import load_settings
from gm.web.app import create_app
from gm.web.site import Site
from gm.web_config import read_config


class Caller:
    """One user's requests. `heard` keeps every answer."""

    def __init__(self, client, token, service):
        self._client, self.token, self._service, self.heard = client, token, service, []

    def __call__(self, method, path, body=None, **headers):
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        response = self._client.request(method, f"/api{path}", json=body, headers=headers)
        self.heard.append(response.text)
        return response

    def ok(self, method, path, body=None):
        response = self(method, path, body)
        assert response.status_code == 200, response.text
        return response.json()

    def ready(self, save):
        while (update := self.ok("GET", f"/games/{save}"))["waiting"]:
            list(self._service.until_ready(self._service.public(save)))
        return update

    def start(self, game="arena", **wanted):
        return self.ready(self.ok("POST", "/games", {"game": game, "theme": "Alley Cats"} | wanted)["save"])

    def act(self, update, line):
        return self(
            "POST", f"/games/{update['save']}/actions", {"line": line, "decision": update["decision"]}
        )


class Web:
    def __init__(self):
        settings = load_settings()
        self.site = Site(GameService(settings, read_caps(settings).limits), read_config(settings))
        self.client = TestClient(create_app(self.site), base_url="http://127.0.0.1:8420")
        self.owner, self.stranger = self.caller(self.site.credentials.owner_token), self.caller(None)

    def caller(self, token):
        return Caller(self.client, token, self.site.service)

    def guest(self, name="Bob"):
        return self.caller(self.site.credentials.new_guest(name))


@pytest.fixture
def open_web(write):
    """With these settings."""

    def open_web(settings=""):
        write("settings.toml", settings)
        return Web()

    return open_web


@pytest.fixture
def web(open_web):
    return open_web()
