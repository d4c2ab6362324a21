"""`gamemaster prompts`: the writers' tools for templates and voices."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from gm.cli import output
from gm.cli.findings import report
from gm.errors import BadInput
from gm.games.blocks import bold, heading, paragraph
from gm.settings import OFFLINE, load_settings
from gm.writers import prompt_files, prompts

app = typer.Typer(help="The templates that are sent to a model, and the voices.", no_args_is_help=True)
TemplateName = Annotated[str, typer.Argument(help="A template, as `prompts list` names it.")]


@app.command("list")
def list_(as_json: output.JsonOption = False) -> None:
    """Every template and voice, and whose copy is in use."""
    home = load_settings(OFFLINE).home
    files = prompt_files.listed(home)
    if as_json:
        output.show_json(list(map(asdict, files)))
        return
    lines = [Text.assemble(f"{file.name:<22} {file.layer:<9}", (file.note, "yellow")) for file in files]
    output.show([*lines, f"Your copies go in {prompt_files.own_folder(home)}."])


@app.command()
def show(
    name: TemplateName,
    theme: Annotated[str, typer.Option(help="The theme of the sample game.")] = prompts.SAMPLE_THEME,
    save: Annotated[str | None, typer.Option(help="Take the data from this save.")] = None,
    voice: output.VoiceOption = None,
) -> None:
    """Print a template as it would be sent."""
    filled = prompts.fill(load_settings(OFFLINE), name, theme=theme, save_name=save, voice=voice)
    output.warn(filled.warnings)
    for part, text in filled.texts.items():
        output.show([heading(part), text])


@app.command()
def eject(names: Annotated[list[str] | None, typer.Argument(help="Default: every template.")] = None) -> None:
    """Copy templates or voices into your home folder, to edit.

    A copy that you already have is kept.
    """
    for path, is_new in prompt_files.eject(load_settings(OFFLINE).home, names or ()):
        output.show([f"{'copied' if is_new else 'kept':<8}{path}"])


@app.command()
def check() -> None:
    """Find typos and syntax errors, without a model."""
    report(prompts.check(load_settings(OFFLINE)))


@app.command("try")
def try_(
    name: TemplateName,
    theme: Annotated[list[str] | None, typer.Option(help="Give it several times for several themes.")] = None,
    voice: output.VoiceOption = None,
    model: output.ModelOption = None,
) -> None:
    """Send a template to the model, and report how it did."""
    settings = load_settings(model)
    if settings.model == OFFLINE:
        raise BadInput("`prompts try` needs a model: give --model, or set GAMEMASTER_MODEL.")
    themes, first_tries = theme or prompts.TRIAL_THEMES, 0
    for subject in themes:
        with output.waiting(f"Trying {subject}"):
            outcome = prompts.try_on_model(settings, name, theme=subject, voice=voice)
        first_tries += outcome.is_flawless
        figures = f"{outcome.verdict}; repairs: {outcome.repairs}; {outcome.figures}"
        output.show([heading(subject), paragraph(figures), *outcome.notices, outcome.made])
    output.show([paragraph(bold(f"Valid at the first try: {first_tries} of {len(themes)}."))])
