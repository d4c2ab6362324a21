"""`gamemaster simulate`."""

import os
from typing import Annotated, Any

import typer
from rich.progress import track

from engine.game import LEVELS
from gm.cli import output
from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.blocks import (
    Block,
    Cell,
    Meter,
    cell,
    grid,
    heading,
    spans,
)
from gm.games.kit import Trial
from gm.settings import load_settings
from gm.simulation import play_all, summarise
from gm.text import clean

app = typer.Typer()
BotOption = Annotated[str, typer.Option(help="random, or a level from 1 to 10.")]
_CARDS_SHOWN = 4


def _level(bot: str) -> int | None:
    levels = {"random": None} | {str(level): level for level in LEVELS}
    if bot.casefold() not in levels:
        raise BadInput(f"A bot is `random` or a level from 1 to 10, not “{clean(bot, 30)}”.")
    return levels[bot.casefold()]


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help="arena, daybreak, manafields or animagica.")] = "arena",
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    campaigns: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="Play whole campaigns instead.")
    ] = None,
    seed: output.SeedOption = 0,
    player: BotOption = "5",
    opponent: BotOption = "5",
    theme: Annotated[str | None, typer.Option(help="The player's theme.")] = None,
    decks: Annotated[int, typer.Option(min=1, max=1000, help="The size of Arena's pool of decks.")] = 8,
    campaign: output.CampaignOption = None,
    match: output.MatchOption = None,
    option: output.GameOptions = None,
    config: output.ConfigOption = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes. Default: one a core.")] = None,
    as_json: output.JsonOption = False,
) -> None:
    """Let bots play, and report who wins. It never calls a model."""
    kit, options = kit_for(game), output.game_options(option)
    kit.rules.check_options(options)
    whole = bool(campaigns or (campaign and not match))
    ladder = campaign or (kit.default_campaign if campaigns or match else None)
    if (campaigns or match) and ladder is None:
        raise BadInput(f"Name one of {kit.title}'s ladders with --campaign; `campaigns list` shows them.")
    theme = None if theme is None else check_theme(theme)
    trial = Trial(
        kit.name, seed or 0, _level(player), _level(opponent), theme, decks, ladder, match, options, config
    )
    count, progress = campaigns or games, output.console(stderr=True)
    outcomes = play_all(load_settings("offline").home, trial, count, jobs or os.cpu_count() or 1)
    shown = track(
        outcomes, "Playing", count, console=progress, transient=True, disable=not progress.is_terminal
    )
    summary = summarise(list(shown), by_match=whole)
    if as_json:
        output.show_json(summary)
    else:
        output.show(_report(summary))


def _report(summary: dict[str, Any]) -> list[Block | str]:
    games, (low, high) = summary["games"], summary["win_rate_interval"]
    lines: list[Block | str] = [
        f"The player won {summary['player_wins']} of {games} games: {summary['player_wins'] / games:.1%} "
        f"(95% interval {low:.1%} to {high:.1%}).",
        f"It lost {summary['opponent_wins']} and drew {summary['draws']}. "
        f"The first seat won {summary['first_seat_wins'] / games:.1%}.",
        f"Turns: median {summary['median_turns']:g}, 95th percentile {summary['p95_turns']}.",
        f"{summary['decisions']:,} decisions in {summary['play_seconds']:.2f} s of CPU.",
    ]
    if "campaigns" in summary:
        lines.append(
            heading(f"By match ({summary['conquests']} of {summary['campaigns']} runs won them all)")
        )
        rates = zip(summary["win_rate_by_match"], summary["interval_by_match"], strict=True)
        rows = (
            (
                cell(end=str(number)),
                Cell(Meter(round(rate * 100), 100, spans(f"{rate:4.0%}"))),
                f" ({low:.0%} to {high:.0%})",
            )
            for number, (rate, (low, high)) in enumerate(rates, 1)
        )
        lines.append(grid(rows, 3))
    if cards := summary["cards"]:
        lifts = []
        for card in cards[:_CARDS_SHOWN] + cards[_CARDS_SHOWN:][-_CARDS_SHOWN:]:
            verdict = "" if abs(card["lift"]) <= card["margin"] else "strong" if card["lift"] > 0 else "weak"
            lifts.append(
                (card["card"], card["deck"], f"{card['lift']:+5.0%} ± {card['margin']:.0%}  {verdict}")
            )
        lines += [
            heading("Change in win rate when a card is in the opening hand"),
            grid(lifts, 30, 24, depth=1),
        ]
    return lines
