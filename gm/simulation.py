"""Bots playing many games, and what can be learned from them."""

import multiprocessing
import signal
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from math import ceil, sqrt
from multiprocessing.pool import Pool
from pathlib import Path
from statistics import median
from time import process_time
from types import FrameType
from typing import Any

from engine.bots import RandomBot, play_on
from engine.game import LEVELS, Bot
from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.content.themes import check_theme
from gm.errors import BadInput
from gm.games import kit_for
from gm.games.kit import Trial
from gm.games.packs import read_pack
from gm.settings import Settings
from gm.text import clean

_Z = 1.96
_LEAST_SAMPLE = 20
_POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game or campaign, from the player's side."""

    bouts: list[tuple[bool | None, int]]
    first_seat_wins: int
    decisions: int
    seconds: float
    deck: str
    opening_cards: Sequence[str]


@cache
def _content_services(home: Path) -> ContentServices:
    return ContentServices(Settings(home=home), None, read_pack=read_pack)


def play_one(home: Path, trial: Trial, index: int) -> Outcome:
    """Game `index` depends only on the trial, so the number of processes changes no result."""
    kit, rng = kit_for(trial.game), Rng.seeded(trial.seed, "game", index)
    game, content = kit.game, _content_services(home).for_game(rng.below(1 << 40))
    state, player = kit.simulation.fixture(trial, index, content)

    def bot(seat: int) -> Bot[Any]:
        level = trial.player if seat == player else game.level(state, seat) or trial.opponent
        return game.bot(level) if level else RandomBot(game)

    decisions, seconds, opening = 0, 0.0, None
    while game.winners(state) is None:
        if (need := game.need(state)) is not None:
            game.supply(state, kit.content.invent(need, content), None)
            continue
        opening = opening or kit.simulation.opening_cards(state, player)
        bots, began = [bot(seat) for seat in range(kit.seats)], process_time()
        decisions += play_on(game, state, bots, rng)
        seconds += process_time() - began
    first = sum(bool(won) for won, _ in kit.simulation.bouts(state, game.first_seat(state)))
    return Outcome(kit.simulation.bouts(state, player), first, decisions, seconds, *(opening or ("", ())))


def _level(bot: str) -> int | None:
    levels = {"random": None} | {str(level): level for level in LEVELS}
    if bot.casefold() not in levels:
        raise BadInput(f"A bot is `random` or a level from 1 to 10, not “{clean(bot, 30)}”.")
    return levels[bot.casefold()]


def plan_trial(
    game: str,
    *,
    seed: int,
    player: str,
    opponent: str,
    theme: str | None,
    decks: int,
    campaign: str | None,
    on_ladder: bool,
    match: int | None,
    options: Mapping[str, str],
    config: Path | None,
) -> Trial:
    """From options as they were typed. `on_ladder` asks for the game's usual campaign if none is named."""
    kit = kit_for(game)
    kit.rules.check_options(options)
    if on_ladder and not (campaign := campaign or kit.default_campaign):
        raise BadInput(f"Name one of {kit.title}'s ladders with --campaign; `campaigns list` shows them.")
    return Trial(
        game=kit.name,
        seed=seed,
        player=_level(player),
        opponent=_level(opponent),
        theme=None if theme is None else check_theme(theme),
        decks=decks,
        campaign=campaign,
        match=match,
        options=options,
        config=config,
    )


def play_all(home: Path, trial: Trial, games: int, jobs: int) -> Iterator[Outcome]:
    play: Callable[[int], Outcome] = partial(play_one, home, trial)
    first = play(0)  # here, so that bad input is reported before any process starts
    if jobs == 1 or games < 4:
        yield first
        yield from map(play, range(1, games))
        return
    # Raised inside a pool's own code, KeyboardInterrupt can leave a lock held that its shutdown needs.
    presses: list[int] = []
    with _on_ctrl_c(lambda number, _: presses.append(number)), _deaf_pool(jobs) as pool:
        outcomes = pool.imap(play, range(1, games))
        yield first
        while not presses:
            try:
                yield outcomes.next(_POLL_SECONDS)
            except multiprocessing.TimeoutError:
                continue
            except StopIteration:
                return
    raise KeyboardInterrupt


def _deaf_pool(jobs: int) -> Pool:
    """Ctrl-C reaches every process, so each inherits its deafness: one that is starting up would die."""
    with _on_ctrl_c(signal.SIG_IGN):
        return multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))


@contextmanager
def _on_ctrl_c(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    rate, pad = wins / games, _Z * _Z / games
    middle, half = rate + pad / 2, _Z * sqrt(rate * (1 - rate) / games + pad / (4 * games))
    return round(abs(middle - half) / (1 + pad), 4), round((middle + half) / (1 + pad), 4)


def summarise(outcomes: Sequence[Outcome], *, by_match: bool) -> dict[str, Any]:
    bouts = [bout for outcome in outcomes for bout in outcome.bouts]
    results, turns = [won for won, _ in bouts], sorted(turns for _, turns in bouts)
    summary: dict[str, Any] = {
        "games": len(bouts),
        "player_wins": results.count(True),
        "opponent_wins": results.count(False),
        "draws": results.count(None),
        "median_turns": median(turns),
        "p95_turns": turns[ceil(0.95 * len(turns)) - 1],
        "first_seat_wins": sum(outcome.first_seat_wins for outcome in outcomes),
        "decisions": sum(outcome.decisions for outcome in outcomes),
        "play_seconds": round(sum(outcome.seconds for outcome in outcomes), 4),
        "win_rate_interval": wilson(results.count(True), len(bouts)),
        "cards": _card_ratings(outcomes),
    }
    if by_match:
        longest = max(len(outcome.bouts) for outcome in outcomes)
        columns = [[o.bouts[n][0] is True for o in outcomes if n < len(o.bouts)] for n in range(longest)]
        summary["campaigns"] = len(outcomes)
        summary["conquests"] = sum(all(won for won, _ in outcome.bouts) for outcome in outcomes)
        summary["win_rate_by_match"] = [round(sum(column) / len(column), 4) for column in columns]
        summary["interval_by_match"] = [wilson(sum(column), len(column)) for column in columns]
    return summary


def _card_ratings(outcomes: Sequence[Outcome]) -> list[dict[str, Any]]:
    """How much more often a deck wins with a card in its opening hand, which chance alone decides."""
    by_deck = defaultdict(list)
    for outcome in outcomes:
        by_deck[outcome.deck].append(outcome)
    ratings: list[dict[str, Any]] = []
    for deck, games in by_deck.items():
        for card in sorted({card for game in games for card in game.opening_cards}):
            dealt = [game.bouts[0][0] is True for game in games if card in game.opening_cards]
            others = [game.bouts[0][0] is True for game in games if card not in game.opening_cards]
            if min(len(dealt), len(others)) >= _LEAST_SAMPLE:
                lift = sum(dealt) / len(dealt) - sum(others) / len(others)
                margin = _Z * sqrt(0.25 / len(dealt) + 0.25 / len(others))
                ratings.append(
                    {"deck": deck, "card": card, "lift": round(lift, 3), "margin": round(margin, 3)}
                )
    return sorted(ratings, key=lambda rating: -rating["lift"])
