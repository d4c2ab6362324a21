"""`gamemaster setup`."""

import sys
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer

from gm.cli import output
from gm.cli.model_check import check_model, verdict
from gm.errors import BadInput, Failure
from gm.games.blocks import bold, paragraph
from gm.service.model_choice import TITLES, ModelChoice, store_offline
from gm.settings import OFFLINE, load_settings, settings_file
from gm.text import listing

T = TypeVar("T")
app = typer.Typer()

_OTHER = "other"
_MENU = {
    **TITLES,
    _OTHER: "Any server that speaks OpenAI's protocol: llama.cpp, vLLM, Groq",
    OFFLINE: "No model",
}


@app.command()
def setup(
    address: Annotated[str | None, typer.Option(help="The service's address, if not its usual one.")] = None,
) -> None:
    """Choose a model, store its key, and try it."""
    load_settings(OFFLINE)  # a broken file is named before any question
    output.show(f"{number:>3}  {name:<12}{title}" for number, (name, title) in enumerate(_MENU.items(), 1))
    if (service := _ask("Service", _read_service)) == OFFLINE:
        _warn_of(store_offline())
        output.show(["Games are played offline from now on."])
        return
    choice = ModelChoice("openai" if service == _OTHER else service)
    if address:
        choice.set_address(address)
    elif service == _OTHER:
        _ask("Address, such as http://127.0.0.1:8080", choice.set_address)
    else:
        output.show([paragraph(f"Which model? {choice.advice}")])
    _ask("Model", choice.set_model)
    otherwise = choice.without_a_key
    _ask(f"Key (hidden; Enter {otherwise})" if otherwise else "Key (hidden)", choice.set_key, secret=True)
    _warn_of(winners := choice.store())
    output.show([f"Stored in {settings_file()}, which only you can read."])
    if elsewhere := [name for name in winners if name in choice.address_variables]:
        raise Failure(
            f"The choice was not tried, as {elsewhere[0]} names another server. "
            "Unset it, and `gamemaster doctor` tries this one."
        )
    try:
        verdict("ok", f"model: {check_model(load_settings(choice.model))}")
    except Failure as failure:
        again = "The choice is stored: `gamemaster doctor` tries it again, and `gamemaster setup` changes it."
        raise Failure(f"{failure}\n{again}") from None
    output.show([paragraph(bold("All set. `gamemaster` starts a game."))])


def _ask(question: str, read: Callable[[str], T], *, secret: bool = False) -> T:
    """A person is asked again after a slip. A script is stopped, as its next line answers something else."""
    at_keyboard = bool(sys.stdin and sys.stdin.isatty())
    while True:
        try:
            typed = typer.prompt(question, "", hide_input=secret and at_keyboard, show_default=False)
            return read(typed.strip())
        except typer.Abort:
            raise BadInput("Setup was left unfinished, and nothing was stored.") from None
        except BadInput as slip:
            if not at_keyboard:
                raise BadInput(f"Nothing was stored: {slip}") from None
            output.complain(str(slip))


def _read_service(typed: str) -> str:
    word = typed.casefold().replace(" ", "")
    for number, name in enumerate(_MENU, 1):
        if word in (name, str(number)):
            return name
    raise BadInput(f"type a number, or {listing(_MENU, 'or')}.")


def _warn_of(variables: list[str]) -> None:
    output.warn(
        f"{name} is set, and wins over what was stored. Unset it to use this choice." for name in variables
    )
