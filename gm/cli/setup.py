"""`gamemaster setup`."""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer
from rich.text import Text

from gm.cli import output
from gm.cli.model_check import check_model, verdict
from gm.errors import BadInput, Failure
from gm.games.blocks import (
    paragraph,
)
from gm.llm.faults import ModelError
from gm.llm.services import SERVICES, Service, is_local, read_address, read_key, usual_address
from gm.settings import OFFLINE, Account, Settings, load_settings, settings_file, store_model
from gm.table.table import Table
from gm.text import clean, listing
from gm.validation import validate

app = typer.Typer()

_OTHER = "other"
_MENU = {
    **{name: s.title + (", on this machine" if s.is_local else "") for name, s in SERVICES.items()},
    _OTHER: "Any server that speaks OpenAI's protocol: llama.cpp, vLLM, Groq",
    OFFLINE: "No model",
}


@app.command()
def setup(
    address: Annotated[str | None, typer.Option(help="The service's address, if not its usual one.")] = None,
) -> None:
    """Choose a model, store its key, and try it."""
    accounts = load_settings(OFFLINE).services
    output.show(f"{number:>3}  {name:<12}{title}" for number, (name, title) in enumerate(_MENU.items(), 1))
    if (choice := _ask("Service", _read_service)) == OFFLINE:
        store_model(OFFLINE)
        output.show(["Games are played offline from now on."])
        _warn_of_variables(OFFLINE)
        return
    name = "openai" if choice == _OTHER else choice
    service = SERVICES[name]
    if choice == _OTHER and not address:
        address = _ask("Address, such as http://127.0.0.1:8080", lambda a: read_address(service, a, "you"))
    else:
        output.show([paragraph(f"Which model? {service.models}")])
    model = _ask("Model", lambda typed: _read_model(name, typed))
    try:
        address = read_address(service, address, "--address") if address else usual_address(service)
    except ModelError as error:
        raise BadInput(f"Nothing was stored: {error}.") from None
    key = _ask_for_key(service, address, accounts.get(name, Account()))
    store_model(model, address="" if address == service.address else address, key=key)
    output.show([f"Stored in {settings_file()}, which only you can read."])
    _warn_of_variables(model, service, address, key)
    try:
        verdict("ok", f"model: {check_model(Table(load_settings(model)).content_services)}")
    except Failure as failure:
        again = "The choice is stored: `gamemaster doctor` tries it again, and `gamemaster setup` changes it."
        raise Failure(f"{failure}\n{again}") from None
    output.show([Text("All set. `gamemaster` starts a game.", "bold")])


def _ask(question: str, read: Callable[[str], str], *, secret: bool = False) -> str:
    """A person is asked again after a slip. A script is stopped, as its next line answers something else."""
    at_keyboard = bool(sys.stdin and sys.stdin.isatty())
    while True:
        try:
            typed = typer.prompt(question, "", hide_input=secret and at_keyboard, show_default=False)
            return read(typed.strip())
        except typer.Abort:
            raise BadInput("Setup was left unfinished, and nothing was stored.") from None
        except (BadInput, ModelError) as slip:
            if not at_keyboard:
                raise BadInput(f"Nothing was stored: {slip}") from None
            output.complain(str(slip))


def _read_service(typed: str) -> str:
    word = typed.casefold().replace(" ", "")
    for number, name in enumerate(_MENU, 1):
        if word in (name, str(number)):
            return name
    raise BadInput(f"type a number, or {listing(_MENU, 'or')}.")


def _read_model(service: str, typed: str) -> str:
    if not (name := clean(typed).strip("\"'`").removeprefix(f"{service}:")):
        raise BadInput("type the model's name.")
    return validate(Settings, {"home": ".", "model": f"{service}:{name}"}, "the name").model


def _ask_for_key(service: Service, address: str, stored: Account) -> str:
    kept = stored.key.get_secret_value() if address == (stored.address or service.address) else ""
    variables = service.key_variables if address == usual_address(service) else ()
    variable = next((name for name in variables if os.environ.get(name)), None)
    needed = address == service.address and not is_local(address) and not (kept or variable)
    otherwise = "keeps the stored one" if kept else f"uses {variable}" if variable else "for none"

    def read(typed: str) -> str:
        if not (key := read_key(typed, "your paste")) and needed:
            raise BadInput(f"{service.title} needs a key.")
        return key or kept

    return _ask("Key (hidden)" if needed else f"Key (hidden; Enter {otherwise})", read, secret=True)


def _warn_of_variables(model: str, service: Service | None = None, address: str = "", key: str = "") -> None:
    stored = {"GAMEMASTER_MODEL": model}
    if service and address != usual_address(service):
        stored |= dict.fromkeys(service.address_variables, address)
    if service and key and address == usual_address(service):
        stored |= dict.fromkeys(service.key_variables, key)
    output.warn(
        f"{variable} is set, and wins over what was stored. Unset it to use this choice."
        for variable, value in stored.items()
        if os.environ.get(variable, "").strip() not in ("", value)
    )
