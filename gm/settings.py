"""Settings: the command line wins over the environment, and that over `settings.toml`."""

import os
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, field_validator

from gm.errors import BadInput
from gm.files import read_data
from gm.text import clean
from gm.written import Name, Written, validate

OFFLINE = "offline"
PROVIDERS = ("openai", "anthropic")
_FROM_ENVIRONMENT = ("model", "voice", "language", "timeout", "token_budget")


class Settings(Written):
    home: Path
    model: str = Field(default=OFFLINE, max_length=200)
    voice: Name | None = None
    language: Name = "English"
    timeout: float = Field(default=60, gt=0, le=3600)
    """Seconds that one answer of the model may take, retries included."""
    token_budget: int | None = Field(default=None, ge=0)
    """Tokens that one saved game may use."""
    discord: dict[str, Any] = Field(default_factory=dict)

    @field_validator("model")
    @classmethod
    def _known_provider(cls, model: str) -> str:
        provider, _, name = (part.strip() for part in clean(model).partition(":"))
        provider = provider.casefold()
        if (provider, name) == (OFFLINE, ""):
            return OFFLINE
        if provider not in PROVIDERS or not name:
            raise ValueError("use offline, openai:NAME or anthropic:NAME")
        return f"{provider}:{name}"

    @property
    def database(self) -> Path:
        return self.home / "gamemaster.db"


def load_settings(model: str | None = None) -> Settings:
    try:
        home = Path(os.environ.get("GAMEMASTER_HOME") or user_data_path("gamemaster", False)).expanduser()
    except RuntimeError:
        raise BadInput("GAMEMASTER_HOME starts with a ~ that names no user.") from None
    file = home / "settings.toml"
    values: dict[str, Any] = {"home": home}
    if file.exists():
        written = read_data(file)
        if "home" in map(str.casefold, written):
            raise BadInput(f"{file}: home: no such key. GAMEMASTER_HOME sets the home folder.")
        values = validate(Settings, written | values, file).model_dump()
    for key in _FROM_ENVIRONMENT:
        value = os.environ.get(variable := f"GAMEMASTER_{key.upper()}", "").strip()
        if value and not (key == "model" and model):
            values = validate(Settings, values | {key: value}, variable).model_dump()
    return validate(Settings, values | ({"model": model} if model else {}), "--model")
