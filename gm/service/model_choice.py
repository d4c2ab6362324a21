"""Choosing a model, for `setup`. Each slip raises `BadInput`, and nothing is stored before `store`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gm.errors import BadInput
from gm.llm.faults import ModelError
from gm.llm.services import SERVICES, is_local, read_address, read_key, usual_address
from gm.settings import OFFLINE, Account, Settings, load_settings, store_model
from gm.text import clean
from gm.validation import validate

TITLES = {name: s.title + (", on this machine" if s.is_local else "") for name, s in SERVICES.items()}


@contextmanager
def _as_bad_input() -> Iterator[None]:
    try:
        yield
    except ModelError as slip:
        raise BadInput(f"{slip}.") from None


class ModelChoice:
    def __init__(self, service: str) -> None:
        self._name, self._service = service, SERVICES[service]
        self._stored = load_settings(OFFLINE).services.get(service, Account())
        with _as_bad_input():
            self._address = self._usual = usual_address(self._service)
        self.model = self._key = ""
        self.advice, self.address_variables = self._service.models, self._service.address_variables

    def set_address(self, typed: str) -> None:
        with _as_bad_input():
            self._address = read_address(self._service, typed, "your paste")

    def set_model(self, typed: str) -> None:
        if not (name := clean(typed).strip("\"'`").removeprefix(f"{self._name}:")):
            raise BadInput("type the model's name.")
        self.model = validate(Settings, {"home": ".", "model": f"{self._name}:{name}"}, "the name").model

    @property
    def without_a_key(self) -> str | None:
        """What happens if none is given. None if one is needed."""
        variables = self._service.key_variables if self._address == self._usual else ()
        if self._stored_key:
            return "keeps the stored one"
        if variable := next((name for name in variables if os.environ.get(name)), None):
            return f"uses {variable}"
        return "for none" if self._address != self._service.address or is_local(self._address) else None

    @property
    def _stored_key(self) -> str:
        is_for_here = self._address == (self._stored.address or self._service.address)
        return self._stored.key.get_secret_value() if is_for_here else ""

    def set_key(self, typed: str) -> None:
        with _as_bad_input():
            self._key = read_key(typed, "your paste") or self._stored_key
        if not self._key and self.without_a_key is None:
            raise BadInput(f"{self._service.title} needs a key.")

    def store(self) -> list[str]:
        """Returns the variables that will win over it."""
        store_model(
            self.model, address="" if self._address == self._service.address else self._address, key=self._key
        )
        stored = {"GAMEMASTER_MODEL": self.model}
        if self._address != self._usual:
            stored |= dict.fromkeys(self._service.address_variables, self._address)
        elif self._key:
            stored |= dict.fromkeys(self._service.key_variables, self._key)
        return _differing(stored)


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelOffer:
    name: str
    title: str
    advice: str
    address: str
    has_key: bool
    """True if one is stored, or in the environment. A key itself is never given out."""


def offers(settings: Settings) -> list[ModelOffer]:
    def offer(name: str) -> ModelOffer:
        service, account = SERVICES[name], settings.services.get(name, Account())
        return ModelOffer(
            name=name,
            title=TITLES[name],
            advice=service.models,
            address=account.address,
            has_key=bool(account.key.get_secret_value()) or any(map(os.environ.get, service.key_variables)),
        )

    return list(map(offer, SERVICES))


def store_offline() -> list[str]:
    store_model(OFFLINE)
    return _differing({"GAMEMASTER_MODEL": OFFLINE})


def _differing(stored: dict[str, str]) -> list[str]:
    return [name for name, value in stored.items() if os.environ.get(name, "").strip() not in ("", value)]
