"""The tokens by which a browser knows a user. Only their hashes are stored."""

import hashlib
import secrets

from gm.service.users import Login, User
from gm.store.users import Users

TOKEN_BYTES = 32
_KIND = "web"


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def login_of(token: str) -> Login:
    return Login(kind=_KIND, handle=hashlib.sha256(token.encode()).hexdigest())


class Tokens:
    def __init__(self, users: Users) -> None:
        self._users = users

    def issue(self, user: User) -> str:
        """A user has one at a time, so a new one voids the last."""
        self._users.set_login(user.id, _KIND, login_of(token := new_token()).handle)
        return token

    def revoke(self, user: User) -> None:
        self._users.drop_login(user.id, _KIND)
