"""The tokens by which a browser knows a user. Only their hashes are stored."""

import hashlib
import secrets

from gm.service.users import Login, User
from gm.store.store import Store

TOKEN_BYTES = 32
_KIND = "web"
_OWNER = "owner's tokens"


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def login_of(token: str) -> Login:
    return Login(kind=_KIND, handle=hashlib.sha256(token.encode()).hexdigest())


class Tokens:
    def __init__(self, store: Store) -> None:
        self._store, self._users = store, store.users

    def issue(self, user: User) -> str:
        """A user has one at a time, so a new one voids the last."""
        self._users.set_login(user.id, _KIND, login_of(token := new_token()).handle)
        return token

    def revoke(self, user: User) -> None:
        self._users.drop_login(user.id, _KIND)

    def share_owners(self, token: str, holder: str) -> None:
        """Let every process know the owner by this token, in place of the last from the same holder."""
        digest, key = login_of(token).handle, f"held by {login_of(holder).handle}"
        with self._store.exclusively(_OWNER):
            if old := self._store.fact(_OWNER, key):
                self._store.set_fact(_OWNER, old, "void")
            self._store.set_fact(_OWNER, key, digest)
            self._store.set_fact(_OWNER, digest, "valid")

    def is_owners(self, token: str) -> bool:
        return self._store.fact(_OWNER, login_of(token).handle) == "valid"
