"""Settings: the command line wins over the environment, and that over `settings.toml`."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator

from gm.errors import BadInput
from gm.files.parsing import read_data
from gm.files.reading import read_text
from gm.files.writing import write_private
from gm.llm.services import SERVICES, Endpoint, find_endpoint, is_local
from gm.store.address import Address, Postgres
from gm.text import clean, listing
from gm.validation import AnyCase, AnyKeys, Name, Written, as_word, folded, validate

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

OFFLINE = "offline"
LOCAL_TIMEOUT = 600
_FOR_LOCAL_MODELS: dict[str, Any] = {"timeout": LOCAL_TIMEOUT, "cards": "simple"}
"""A model on a player's own machine is often small, and may take minutes over a deck."""
_FROM_ENVIRONMENT = (
    "model", "voice", "language", "timeout", "token_budget", "cards", "pace", "emoji", "image_model",
    "daily_images", "story", "connections", "keep_days",
)  # fmt: skip
Pace = Literal["slow", "normal", "fast", "instant"]


class Account(Written):
    """What `gamemaster setup` stored for one service."""

    address: str = Field(default="", max_length=400)
    key: SecretStr = SecretStr("")


class Settings(Written):
    home: Path
    model: str = Field(default=OFFLINE, max_length=200)
    voice: Name | None = None
    language: Name = "English"
    timeout: float = Field(default=60, gt=0, le=3600)
    """Seconds that one task of the model may take, retries and repairs included."""
    token_budget: int | None = Field(default=None, ge=0)
    """Tokens that one saved game may use."""
    cards: Annotated[Literal["full", "simple"], AnyCase] = "full"
    """The card language that a model is asked to write in. Small models do better with `simple`."""
    story: Annotated[Literal["brief", "full", "epic"], AnyCase] = "full"
    """How much is told."""
    pace: Annotated[Pace, AnyCase] = "normal"
    """How fast a battle is played out."""
    emoji: bool = True
    """Whether a terminal that seems able to draw emoji is given them."""
    image_model: str = Field(default=OFFLINE, max_length=200)
    """The model that paints cards."""
    daily_images: int = Field(default=50, ge=0)
    """Paintings that may be asked for in a day, by all players together."""
    database_url: SecretStr = SecretStr("")
    """PostgreSQL's. Without one, the games are in the home folder."""
    connections: int = Field(default=10, ge=1, le=1000)
    """The most that one process pools."""
    keep_days: int | None = Field(default=None, ge=1, le=100_000)
    """How long a server keeps a finished game."""
    services: Annotated[dict[str, Account], AnyKeys] = Field(default_factory=dict)
    discord: dict[str, Any] = Field(default_factory=dict)
    web: dict[str, Any] = Field(default_factory=dict)

    @field_validator("model", "image_model")
    @classmethod
    def _known_service(cls, model: str) -> str:
        service, _, name = (part.strip() for part in clean(model).partition(":"))
        service = service.casefold()
        if (service, name) == (OFFLINE, ""):
            return OFFLINE
        if service not in SERVICES or not name:
            raise ValueError(f"use offline, or SERVICE:NAME with {listing(SERVICES, 'or')}")
        return f"{service}:{name}"

    @field_validator("image_model")
    @classmethod
    def _paints(cls, model: str) -> str:
        if model != OFFLINE and (service := SERVICES[model.partition(":")[0]]).protocol != "openai":
            raise ValueError(f"{service.title} has no images endpoint")
        return model

    @model_validator(mode="before")
    @classmethod
    def _known_accounts(cls, data: Any) -> Any:
        """Checked here, because a field's own error would quote its value, which may be a key."""
        accounts = folded(data).get("services", {})
        if not isinstance(accounts, dict) or not all(
            name in SERVICES and isinstance(account, dict) for name, account in folded(accounts).items()
        ):
            raise ValueError("services: it takes a table for each service, such as [services.openai]")
        return data

    def endpoint(self) -> Endpoint:
        return self._endpoint_of(self.model)

    def image_endpoint(self) -> Endpoint:
        return replace(self._endpoint_of(self.image_model), model_from="GAMEMASTER_IMAGE_MODEL")

    def _endpoint_of(self, model: str) -> Endpoint:
        account = self.services.get(model.partition(":")[0], Account())
        return find_endpoint(model, account.address, account.key.get_secret_value())

    @property
    def database(self) -> Path:
        return self.home / "gamemaster.db"

    @property
    def store_address(self) -> Address:
        url = self.database_url.get_secret_value()
        return Postgres(url, self.connections) if url else self.database


def settings_file() -> Path:
    try:
        home = Path(os.environ.get("GAMEMASTER_HOME") or user_data_path("gamemaster", False)).expanduser()
    except RuntimeError:
        raise BadInput("GAMEMASTER_HOME starts with a ~ that names no user.") from None
    return home / "settings.toml"


def load_settings(model: str | None = None) -> Settings:
    file = settings_file()
    values: dict[str, Any] = {"home": file.parent}

    def override(more: dict[str, Any], origin: Path | str) -> None:
        values.update(validate(Settings, values | more, origin).model_dump(exclude_unset=True))

    if file.exists():
        written = read_data(file)
        if "home" in map(str.casefold, written):
            raise BadInput(f"{file}: home: no such key. GAMEMASTER_HOME sets the home folder.")
        override(written, file)
    for key in _FROM_ENVIRONMENT:
        value = os.environ.get(variable := f"GAMEMASTER_{key.upper()}", "").strip()
        if value and not (key == "model" and model):
            override({key: value}, variable)
    if url := os.environ.get("GAMEMASTER_DATABASE", "").strip():
        values["database_url"] = url
    override({"model": model} if model else {}, "--model")
    if (service := SERVICES.get(values.get("model", "").partition(":")[0])) and service.is_local:
        values = _FOR_LOCAL_MODELS | values
    return Settings.model_validate(values)


def store_model(model: str, *, address: str = "", key: str = "") -> None:
    import tomlkit

    service = model.partition(":")[0]
    with _edited() as document:
        document[_as_written("model", document)] = model
        if is_local(address):
            document.update(
                {k: v for k, v in _FOR_LOCAL_MODELS.items() if _as_written(k, document) not in document}
            )
        if model != OFFLINE:
            accounts = document.setdefault(
                _as_written("services", document), tomlkit.table(is_super_table=True)
            )
            accounts[_as_written(service, accounts)] = {
                k: v for k, v in (("address", address), ("key", key)) if v
            }


def store_values(**values: str) -> None:
    with _edited() as document:
        document.update({_as_written(key, document): value for key, value in values.items()})


@contextmanager
def _edited() -> Iterator["TOMLDocument"]:
    """The settings file, to change. All else in it stays, comments included."""
    import tomlkit

    file = settings_file()
    yield (document := tomlkit.parse(read_text(file) if file.exists() else ""))
    write_private(file, document.as_string())


def _as_written(name: str, table: Mapping[str, Any]) -> str:
    return next((written for written in table if as_word(written) == name), name)
