"""Tokens. The owner's is a private file; a guest's is stored only as its hash."""

import hmac
import socket

from gm.files.reading import read_text
from gm.files.writing import write_private
from gm.service import LOCAL_USER, GameService, User
from gm.service.tokens import TOKEN_BYTES, login_of, new_token

COMMUNITY = "web"
"""Guests are easily made, so together they also come under the caps of one Discord server."""


class Credentials:
    def __init__(self, service: GameService) -> None:
        self._service, file = service, service.settings.home / "web-token"
        if not (file.exists() and len(read_text(file).strip()) >= TOKEN_BYTES):
            write_private(file, new_token())
        self.owner_token = read_text(file).strip()
        self._is_shared = bool(service.settings.database_url)
        if self._is_shared:  # the owner's browser may reach a process that has another home folder
            service.tokens.share_owners(self.owner_token, f"{socket.gethostname()} {file.resolve()}")

    def new_guest(self, name: str) -> str:
        token = new_token()
        self._service.publish_name(self._service.sign_in(login_of(token), name, COMMUNITY))
        return token

    def user_of(self, token: str) -> User | None:
        if hmac.compare_digest(token.encode(), self.owner_token.encode()):
            return LOCAL_USER
        if guest := self._service.known_by(login_of(token), COMMUNITY):
            return guest
        return LOCAL_USER if self._is_shared and self._service.tokens.is_owners(token) else None
