"""`gamemaster prompts`: the writers' tools for templates and voices."""

from dataclasses import asdict
from typing import Annotated

import typer
from rich.text import Text

from gm.cli import output
from gm.cli.findings import report
from gm.cli.options import JsonOption, ModelOption, VoiceOption
from gm.errors import BadInput
from gm.games.blocks import bold, grid, heading, paragraph
from gm.service import GameService
from gm.settings import OFFLINE, Settings, load_settings
from gm.writers import prompt_files, prompts
from gm.writers.comparing import SIDES, Checks, Comparison, Run, Tally

app = typer.Typer(help="The templates that are sent to a model, and the voices.", no_args_is_help=True)
TemplateName = Annotated[str, typer.Argument(help="A template, as `prompts list` names it.")]
Themes = Annotated[list[str] | None, typer.Option(help="Give it several times for several themes.")]


def _with_model(model: str | None, command: str) -> Settings:
    settings = load_settings(model)
    if settings.model == OFFLINE:
        raise BadInput(f"`prompts {command}` needs a model: give --model, or set GAMEMASTER_MODEL.")
    return settings


@app.command("list")
def list_(as_json: JsonOption = False) -> None:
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
    voice: VoiceOption = None,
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
    theme: Themes = None,
    voice: VoiceOption = None,
    model: ModelOption = None,
) -> None:
    """Send a template to the model, and report how it did."""
    settings = _with_model(model, "try")
    themes, first_tries = theme or prompts.TRIAL_THEMES, 0
    for subject in themes:
        with output.waiting(f"Trying {subject}"):
            outcome = prompts.try_on_model(settings, name, theme=subject, voice=voice)
        first_tries += outcome.is_flawless
        figures = f"{outcome.verdict}; repairs: {outcome.repairs}; {outcome.figures}"
        output.show([heading(subject), paragraph(figures), *outcome.notices, outcome.made])
    output.show([paragraph(bold(f"Valid at the first try: {first_tries} of {len(themes)}."))])


@app.command()
def compare(
    name: TemplateName,
    theme: Themes = None,
    repeats: Annotated[int, typer.Option(min=1, max=20, help="Runs of each side for each theme.")] = 2,
    contains: Annotated[list[str] | None, typer.Option(help="Words that each result should hold.")] = None,
    lacks: Annotated[list[str] | None, typer.Option(help="Words that none should.")] = None,
    min_length: Annotated[int | None, typer.Option(min=0, help="In characters.")] = None,
    max_length: Annotated[int | None, typer.Option(min=0, help="In characters.")] = None,
    afresh: Annotated[bool, typer.Option("--afresh", help="Pay again for results that are kept.")] = False,
    voice: VoiceOption = None,
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run your copy of a template beside the default."""
    checks = Checks(contains=contains or (), lacks=lacks or (), min_length=min_length, max_length=max_length)
    comparison = Comparison(_with_model(model, "compare"), name, voice=voice, checks=checks, afresh=afresh)
    coming, runs = comparison.runs(theme or prompts.TRIAL_THEMES, repeats), list[Run]()
    while True:
        with output.waiting("Comparing"):
            run = next(coming, None)
        if run is None:
            break
        runs.append(run)
        if not as_json:
            _show_run(run)
    tallies = {side: asdict(Tally.of([run for run in runs if run.side == side])) for side in SIDES}
    if as_json:
        output.show_json(
            {"template": comparison.template, "runs": list(map(asdict, runs)), "totals": tallies}
        )
        return
    rows = [
        (key.replace("_", " "), *(f"{tallies[side][key]:,}" for side in SIDES)) for key in tallies["yours"]
    ]
    output.show([heading("In all", gap=True), grid([("", *map(bold, SIDES)), *rows], 16, 10, 10)])


def _show_run(run: Run) -> None:
    tokens = "unknown" if run.input_tokens is None else f"{run.input_tokens} in, {run.output_tokens} out"
    figures = (
        f"{'valid' if run.valid else 'failed'}; repairs: {run.repairs}; tokens: {tokens}; {run.seconds} s"
    )
    output.show(
        [
            heading(
                f"{run.theme}, {run.repeat}: {run.side}", "cyan" if run.side == "yours" else "", gap=True
            ),
            paragraph(figures + "; kept from before" * run.kept, "dim"),
            *(paragraph(notice, "yellow") for notice in run.notices),
            *map(paragraph, run.made.splitlines()),
            *(paragraph(f"It {failure}.", "red", label="✗") for failure in run.failed_checks),
        ]
    )


@app.command()
def log(
    save: Annotated[str, typer.Argument(help="The save's name.")],
    template: Annotated[str | None, typer.Option(help="Only this one's requests.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show every prompt that a save has sent, and each answer. They give away its rivals' cards."""
    settings = load_settings(OFFLINE)
    wanted = template and prompt_files.find_template(settings.home, template)
    sent = [
        each for each in GameService(settings).transfers.exchanges(save) if wanted in (None, each.template)
    ]
    if as_json:
        output.show_json(list(map(asdict, sent)))
        return
    for number, each in enumerate(sent, 1):
        title = f"{number}. {each.template}{', again' * each.retry}, to {each.model}"
        output.show(
            [heading(title, "cyan", gap=True), each.prompt, heading("Answer"), each.answer or "(none)"]
        )
    output.show(["No model has been asked for that in this save."] * (not sent))
