"""`gamemaster simulate`."""

import os
from typing import Annotated, Any

import typer

from gm.cli import output
from gm.cli.options import (
    GAME_HELP,
    CampaignOption,
    ConfigOption,
    GameOptions,
    JsonOption,
    MatchOption,
    SeedOption,
    game_options,
)
from gm.games.blocks import Block, Cell, Meter, cell, grid, heading, spans
from gm.settings import OFFLINE, load_settings
from gm.simulation import plan_trial, play_all, summarise

app = typer.Typer()
BotOption = Annotated[str, typer.Option(help="random, or a level from 1 to 10.")]
_CARDS_SHOWN = 4


@app.command()
def simulate(
    game: Annotated[str, typer.Argument(help=GAME_HELP)] = "arena",
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    campaigns: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="Play whole campaigns instead.")
    ] = None,
    seed: SeedOption = 0,
    player: BotOption = "5",
    opponent: BotOption = "5",
    theme: Annotated[str | None, typer.Option(help="The player's theme.")] = None,
    decks: Annotated[int, typer.Option(min=1, max=1000, help="The size of Arena's pool of decks.")] = 8,
    campaign: CampaignOption = None,
    match: MatchOption = None,
    option: GameOptions = None,
    config: ConfigOption = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes. Default: one a core.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Let bots play, and report who wins. It never calls a model."""
    options, whole = game_options(option), bool(campaigns or (campaign and not match))
    trial = plan_trial(
        game, seed=seed or 0, player=player, opponent=opponent, theme=theme, decks=decks,
        campaign=campaign, on_ladder=bool(campaigns or match), match=match, options=options, config=config,
    )  # fmt: skip
    count, outcomes = campaigns or games, []
    with output.counting("Playing") as progress:
        for outcome in play_all(load_settings(OFFLINE).home, trial, count, jobs or os.cpu_count() or 1):
            outcomes.append(outcome)
            progress(len(outcomes), count)
    summary = summarise(outcomes, by_match=whole)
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
