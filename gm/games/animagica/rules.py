"""How a game starts, and how its result is scored."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.animagica.game import begin, draw_by_element, draw_clans, new_game
from engine.animagica.rules import CLASSIC, QUICK_TOLLS, SEATS, STANDARD
from engine.animagica.state import State
from engine.animagica.view import View
from engine.rng import Rng
from gm.content.themes import check_theme
from gm.games.animagica import ranks, story, words
from gm.games.animagica.cardset import load_cards
from gm.games.animagica.config import read_rules
from gm.games.kit import Result, Setup
from gm.games.options import is_on
from gm.text import clean

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


OPTIONS = {
    "timer": "`on`, `off` (the default), or a percentage of the usual time for a turn",
    "clan": "a clan that is sure to play; with a theme, the only one that is renamed",
    "quick": "`on` adds a toll from turn 5, which ends a game by turn 10",
    "classic": "`on` plays the first release: its cards, its toll, a clan of each element and level 3 bots",
}


def start(setup: Setup, content: "GameContent") -> State:
    classic, quick = is_on(setup.options, "classic"), is_on(setup.options, "quick")
    usual = CLASSIC if classic else replace(STANDARD, tolls=QUICK_TOLLS) if quick else STANDARD
    rules = read_rules(setup.config, setup.options.get("timer", "off"), usual)
    cards, rng = load_cards(content.home), Rng.seeded(setup.seed, "animagica")
    favourite = cards.clan(setup.options["clan"]) if "clan" in setup.options else None
    clans = (draw_by_element if classic else draw_clans)(cards.clans, rng, favourite)
    people = [clean(name, 32) for name in setup.people]
    rivals = [name for name in rng.shuffled(list(story.RIVALS)) if name not in people]
    state = new_game(
        [*people, *rivals][:SEATS], clans, cards.classic_cards() if classic else cards.cards, rules, rng
    )
    state.people, state.ranks, state.hot_seat = len(people), setup.ranks, setup.hot_seat
    if setup.ranks and setup.level is None and not classic:
        state.level = ranks.bot_level(setup.ranks)
    if not setup.themes:
        return begin(state)
    # The Shoe is shared, so the first theme serves the whole table.
    state.theme = check_theme(setup.themes[0])
    chosen = (favourite is None or card.clan == favourite.name for card in state.cards)
    state.unnamed = tuple(number for number, renamed in enumerate(chosen) if renamed)
    return state


def result(view: View) -> Result | None:
    if view.me is None or view.me.place is None or view.duel is None:
        return None
    place, turn = view.me.place, view.duel.verdict.turn
    # Among champions, the one with most Vitality left ranks first.
    score = 10 * (SEATS - place) + max(0, view.me.vitality)
    summary = f"Finished {words.ordinal(place)} of {SEATS} on turn {turn}"
    return Result(summary, score, rating_change=view.rules.rank_changes[place - 1])


def time_limit(view: View) -> float | None:
    return view.rules.seconds(view.turn) if view.turn else None
