"""The rival chooses first, and its tell is true (AR-12, AR-16)."""

import pytest

from engine.arena.bots import search
from engine.arena.bots.worlds import imagine
from engine.arena.cards.model import OPEN_GROUND, Card, Effect, Phase, Structure, Tell
from engine.arena.design.reference import plain_deck
from engine.arena.design.styles import STYLES
from engine.arena.events import CardPlayed, PhaseBegan, Told
from engine.arena.match import commitment, turns
from engine.arena.match.battle import fight
from engine.game import IllegalMove
from engine.rng import Rng
from tests.engine.arena.builders import field, spell, unit_card

IMP, OGRE = unit_card("Imp", 3, "1/0/9/8"), unit_card("Ogre", 7, "1/0/9/1")
STORM, BOLT = spell("damage", "all_enemy_units", 3, name="Storm", cost=2), spell("damage", "enemy_unit", 3)


def opened(*hand, **rules):
    match = turns.begin_match([(IMP,) * 6, hand], OPEN_GROUND, Rng(1), None, **rules)
    match.sides[1].hand = list(range(len(hand)))
    return match


def make(match, *moves):
    log = []
    for move in moves:
        turns.apply(match, move, log)
    return log


def test_both_sides_are_paid_as_the_turn_opens_and_the_rival_chooses_first():
    match = opened(IMP, OGRE, OGRE)

    assert [side.mana for side in match.sides] == [10, 10]
    assert (match.actor, turns.legal(match)) == (1, [("ready", 1), ("ready", 2), ("ready", 3), turns.END])
    assert make(match, ("ready", 2)) == [], "nothing shows what it chose"
    assert turns.legal(match) == [("ready", 1), turns.END], "it cannot pay for a second ogre"
    assert make(match, turns.END) == [Told(1, Tell("giant", "usual"))]
    assert match.actor == 0


def test_it_is_held_to_its_choice_but_keeps_a_useless_spell():
    match = opened(IMP, BOLT, IMP)
    make(match, ("ready", 1), ("ready", 2), turns.END, turns.END)

    with pytest.raises(IllegalMove, match="not chosen"):
        make(match, ("play", 3))
    with pytest.raises(IllegalMove, match="must be played"):
        make(match, turns.END)
    make(match, ("play", 1), turns.END)
    assert 1 in match.sides[1].hand and match.turn == 2


@pytest.mark.parametrize(
    ("cards", "tell"),
    [
        ([], Tell("nothing", "light")),
        ([IMP], Tell("swift", "light")),
        ([IMP, OGRE], Tell("giant", "usual")),
        ([OGRE, STORM, OGRE], Tell("sweep", "heavy")),
        ([unit_card("Ram", 4, "5/0/5/1", "siege")], Tell("siege", "light")),
        ([Card("Fork", 1, effects=(Effect("damage", "all_enemy_units", mode="a"),))], Tell("trick", "light")),
    ],
)
def test_a_tell_speaks_of_a_sweep_or_else_the_dearest_card(cards, tell):
    assert commitment.tell_of(cards, 10) == tell


@pytest.mark.parametrize("level", [1, 5, 8])
def test_in_play_no_card_comes_that_the_tell_rules_out(level):
    match = turns.begin_match(
        [plain_deck(style, level) for style in STYLES[:2]], OPEN_GROUND, Rng(level), None
    )
    rng, checked = Rng(1), 0
    while not match.over:
        rival, seat = match.sides[1], match.actor
        chosen = [rival.deck[place] for place in rival.readied or ()]
        if seat == 0:
            assert rival.tell == commitment.tell_of(chosen, match.income_of(1))
            guess = imagine(match, 0, rng).sides[1]
            assert (
                commitment.tell_of([guess.deck[place] for place in guess.readied], 10).sign == rival.tell.sign
            )
        for event in make(match, *search.plan(match, seat, level, rng)):
            if isinstance(event, CardPlayed) and event.seat == 1:
                assert event.card.name in [card.name for card in chosen]
                checked += 1
    assert checked > 3


def test_the_players_bot_holds_back_from_a_sweep_that_it_is_told_of():
    def rats_played(sign):
        match = field(["1/0/40/1"], hand=[unit_card("Rats", 9, "5/0/2/5", amount=3)])
        match.sides[1].tell = Tell(sign, "light")
        return sum(search.plan(match, 0, 10, Rng(seed)) != [turns.END] for seed in range(6))

    assert rats_played("sweep") <= 1 and rats_played("wall") >= 5


@pytest.mark.parametrize("rules", [{"sight": True}, {"duel": True}])
def test_with_sight_and_between_people_nobody_commits(rules):
    match = opened(IMP, **rules)

    assert not match.readying and match.sides[1].tell is None


def test_a_boss_changes_once_for_each_tier_even_if_it_has_healed():
    tower = Card("Tower", 5, structure=Structure(9))
    phases = Phase(15, tower), Phase(10, OGRE, sight=True), Phase(5, IMP)
    match = opened(BOLT, phases=phases)
    match.sides[0].deck = (spell("damage", "enemy_fortress", 11),) * 6
    make(match, turns.END, ("play", 1), turns.END)
    match.sides[1].fortress = 20

    log = make(match, turns.END)

    assert [event.phase for event in log if isinstance(event, PhaseBegan)] == list(phases[:2])
    assert [piece.name for piece in match.sides[1].pieces()] == ["Tower", "Ogre"]
    assert (match.sides[1].mana, match.sight, match.actor) == (20, True, 0)
    assert not any(isinstance(event, PhaseBegan) for event in make(match, turns.END, turns.END))


def test_a_boss_changes_in_mid_battle_so_that_no_army_skips_its_phases():
    match = field(["9/0/9/5"] * 4)
    match.phases = (Phase(15, unit_card("Wall", 4, "0/0/99/1", "guard")),)

    fight(match, None)

    assert (match.sides[1].fortress, match.sides[1].units[0].health) == (14, 99 - 27)
