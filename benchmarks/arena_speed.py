"""Arena's speed on one core, in CPU time: making a deck fair, and a level 10 turn."""

from time import process_time

from arena_samples import BUILD, drafted, model_answers, offline_decks, offline_draft

from engine.arena.bots import search
from engine.arena.cards.model import OPEN_GROUND
from engine.arena.design.reference import generic_pool
from engine.arena.match import turns
from engine.arena.match.state import MAX_BUILDINGS, MAX_UNITS
from engine.rng import Rng

RNG = Rng.seeded("speed")


def report(name, seconds):
    seconds = sorted(seconds)
    figures = (seconds[len(seconds) * share // 100] * 1000 for share in (50, 95))
    print("{}: median {:.0f} ms, 95th percentile {:.0f} ms, ".format(name, *figures), end="")
    print(f"worst {seconds[-1] * 1000:.0f} ms (n={len(seconds)})")


def timed_phase(match):
    """One phase, or a rival's choice of cards."""
    seat, turn, began = match.actor, match.turn, process_time()
    while not match.over and (match.actor, match.turn) == (seat, turn):
        for move in search.plan(match, seat, 10, RNG):
            turns.apply(match, move, None)
    return process_time() - began


def crowded(seat, units):
    match = turns.begin_match(offline_decks(RNG, 2), OPEN_GROUND, RNG.fork(), None, sight=not seat)
    for owner, side in enumerate(match.sides):
        side.mana, cards = 200, RNG.shuffled(generic_pool())
        for card in [card for card in cards if card.creature][:units]:
            match.place(owner, card.creature, 0)
        for card in [card for card in cards if card.structure][:MAX_BUILDINGS]:
            match.build(owner, card.name, card.structure)
    return match


def level_ten():
    generic_pool()
    usual = []
    for _ in range(15):
        match = turns.begin_match(offline_decks(RNG, 2), OPEN_GROUND, RNG.fork(), None)
        while not match.over:
            usual.append(timed_phase(match))
    report("level 10 turn, in play", usual)
    report(
        "level 10 turn, full fields and 200 mana",
        [timed_phase(crowded(n % 2, MAX_UNITS - n % 3)) for n in range(100)],
    )


def timed_deck(draft):
    began = process_time()
    draft.cards(1)
    return process_time() - began


def decks():
    """The first playtest also forges the reference decks."""
    drafts = [drafted(theme, RNG, answer) for theme, answer in model_answers("holdout").items()]
    report("a model's deck, forged and playtested", list(map(timed_deck, drafts)))
    report("a shipped deck", [timed_deck(offline_draft(RNG)) for _ in range(30)])


if __name__ == "__main__":
    print(BUILD)
    decks()
    level_ten()
