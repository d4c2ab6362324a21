"""The services that a model can be named by, and where each is reached with which key."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from gm.llm.faults import Fault, ModelError


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelService:
    title: str
    address: str
    address_variables: tuple[str, ...]
    key_variables: tuple[str, ...]
    protocol: Literal["openai", "anthropic"] = "openai"
    models: str
    """Where a player finds the names of its models."""

    @property
    def is_local(self) -> bool:
        return is_local(self.address)


SERVICES = {
    "anthropic": ModelService(
        title="Anthropic",
        address="https://api.anthropic.com",
        address_variables=("ANTHROPIC_BASE_URL",),
        key_variables=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"),
        protocol="anthropic",
        models="A small one is enough, such as claude-haiku-5-5.",
    ),
    "openai": ModelService(
        title="OpenAI",
        address="https://api.openai.com/v1",
        address_variables=("OPENAI_BASE_URL",),
        key_variables=("OPENAI_API_KEY",),
        models="They are listed at platform.openai.com/docs/models.",
    ),
    "gemini": ModelService(
        title="Google Gemini",
        address="https://generativelanguage.googleapis.com/v1beta/openai",
        address_variables=("GEMINI_BASE_URL",),
        key_variables=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        models="They are listed at ai.google.dev/gemini-api/docs/models.",
    ),
    "openrouter": ModelService(
        title="OpenRouter",
        address="https://openrouter.ai/api/v1",
        address_variables=("OPENROUTER_BASE_URL",),
        key_variables=("OPENROUTER_API_KEY",),
        models="They are listed at openrouter.ai/models, as MAKER/NAME.",
    ),
    "ollama": ModelService(
        title="Ollama",
        address="http://127.0.0.1:11434/v1",
        address_variables=("OLLAMA_BASE_URL", "OLLAMA_HOST"),
        key_variables=("OLLAMA_API_KEY",),
        models="`ollama list` shows the ones that you have.",
    ),
    "lmstudio": ModelService(
        title="LM Studio",
        address="http://127.0.0.1:1234/v1",
        address_variables=("LMSTUDIO_BASE_URL",),
        key_variables=("LMSTUDIO_API_KEY", "LM_API_TOKEN"),
        models="`lms ls` shows the ones that you have. Its server must be started.",
    ),
}

_STORED = "`gamemaster setup`"
# What a paste drags along: quotes of any kind, brackets, invisible marks, and the rest of a line of code.
_STRAY_MARKS = " \t\r\n\"'`“”‘’«»<>,;\xa0\u200b\u200c\u200d\u2060\ufeff"
_KEY_LABEL = re.compile(
    r"\A(?:(?:export\s+)?[A-Z_]+(?:KEY|TOKEN)\s*[=:]|(?i:(?:authorization:\s*)?bearer\s))"
)
_OLLAMA_PORT = 11434


@dataclass(frozen=True, slots=True, kw_only=True)
class Endpoint:
    """One model on one server. The `_from` fields say where a value was set, for an error to name."""

    service: ModelService
    model: str
    address: str
    address_from: str
    key: str = field(repr=False)
    key_from: str
    model_from: str = "GAMEMASTER_MODEL"

    @property
    def server(self) -> str:
        """The address without any password in it."""
        return re.sub(r"//[^/]*@", "//", self.address)

    def redact(self, text: str) -> str:
        text = text.replace(self.key, "[key]") if len(self.key) > 3 else text
        return re.sub(r"\bsk-[\w*-]{6,}", "[key]", text)


def find_endpoint(name: str, stored_address: str = "", stored_key: str = "") -> Endpoint:
    """For a name such as `ollama:qwen3`. A variable wins over what `gamemaster setup` stored."""
    service_name, _, model = name.partition(":")
    service = SERVICES[service_name]
    home = read_address(service, stored_address, _STORED) if stored_address else service.address
    address_from, given = _first_set(service.address_variables)
    address = usual_address(service) if given else home
    key_from, key = _first_set(service.key_variables)
    elsewhere = not given and home != service.address
    # A stored key goes only to the address that it was stored with, and no variable's key follows it there.
    if elsewhere or (address == home and stored_key and not key):
        key_from, key = _STORED, stored_key
    if not key and address == service.address and not service.is_local:
        raise ModelError(f"there is no key; run {_STORED}, or set {key_from}", Fault.ACCOUNT)
    return Endpoint(
        service=service,
        model=model,
        address=address,
        address_from=_STORED if elsewhere else address_from,
        key=read_key(key, key_from),
        key_from=key_from,
    )


def usual_address(service: ModelService) -> str:
    """The service's own, unless a variable overrides it."""
    variable, given = _first_set(service.address_variables)
    return read_address(service, given, variable) if given else service.address


def _first_set(variables: tuple[str, ...]) -> tuple[str, str]:
    values = ((variable, os.environ.get(variable, "").strip()) for variable in variables)
    return next((pair for pair in values if pair[1]), (variables[0], ""))


def read_key(pasted: str, origin: str) -> str:
    key = _KEY_LABEL.sub("", pasted.strip(_STRAY_MARKS)).strip(_STRAY_MARKS)
    if "..." in key or "…" in key or "***" in key:
        raise ModelError(f"the key from {origin} is a shortened copy; paste the whole key", Fault.ACCOUNT)
    if slip := re.search(r"[^!-~]", key):
        mark = "a space or a line break" if slip[0].isspace() else f"the character U+{ord(slip[0]):04X}"
        raise ModelError(f"the key from {origin} has {mark} in it; paste it again", Fault.ACCOUNT)
    return key


def read_address(service: ModelService, pasted: str, origin: str) -> str:
    """An address as the SDK wants it, whichever of the server's addresses was pasted."""
    url = pasted.strip(_STRAY_MARKS).rstrip("/")
    if origin == "OLLAMA_HOST" and "://" not in url:  # Ollama's own variable says where it listens
        host = re.sub(r"\A(0\.0\.0\.0|(?=:))", "127.0.0.1", url)
        url = f"http://{host}" if re.search(r":\d+\Z", host) else f"http://{host}:{_OLLAMA_PORT}"
    url = re.sub(r"/(chat/completions|responses|messages)\Z", "", url)
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError
    except ValueError:
        problem = f"the address from {origin} must look like http://HOST:PORT or https://HOST"
        raise ModelError(problem, Fault.ACCOUNT) from None
    if service.protocol == "anthropic":
        return url.removesuffix("/v1")
    return url if parts.path else url + urlsplit(service.address).path


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
