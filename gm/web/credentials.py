"""Tokens. The owner's is a private file; a guest's is stored only as its hash."""

import hashlib
import hmac
import secrets

from gm.files.reading import read_text
from gm.files.writing import write_private
from gm.service import LOCAL_USER, GameService, Login, User

COMMUNITY = "web"
"""Guests are easily made, so together they also come under the caps of one Discord server."""
_TOKEN_BYTES = 32


class Credentials:
    def __init__(self, service: GameService) -> None:
        self._service, file = service, service.settings.home / "web-token"
        if not (file.exists() and len(read_text(file).strip()) >= _TOKEN_BYTES):
            write_private(file, secrets.token_urlsafe(_TOKEN_BYTES))
        self.owner_token = read_text(file).strip()

    def new_guest(self, name: str) -> str:
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self._service.publish_name(self._service.sign_in(_login(token), name, COMMUNITY))
        return token

    def user_of(self, token: str) -> User | None:
        if hmac.compare_digest(token.encode(), self.owner_token.encode()):
            return LOCAL_USER
        return self._service.known_by(_login(token), COMMUNITY)


def _login(token: str) -> Login:
    return Login(kind="web", handle=hashlib.sha256(token.encode()).hexdigest())
