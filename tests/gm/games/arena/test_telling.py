"""What a player is told of a fight: true numbers, from their own side, and no false promise."""

from dataclasses import replace

import pytest

from engine.arena.cards.model import Ability, Tell, Terrain, TerrainEffect
from engine.arena.events import (
    BattleBegan,
    Befell,
    CardPlayed,
    FirstBlood,
    Healed,
    PhaseEnded,
    Poisoned,
    StatChanged,
    Who,
)
from engine.arena.game import GAME
from engine.arena.match import turns
from engine.arena.match.battle import fight
from engine.game import CONCEDE, seen_by
from engine.rng import Rng
from gm.games.arena.card_text import unit_stats
from gm.games.arena.kit import KIT
from gm.games.arena.log import Teller
from gm.games.arena.recap import recap
from gm.games.blocks import plain
from tests.engine.arena.builders import creature, field, hits, spell, trigger
from tests.engine.arena.runs import Campaign

TELLER = Teller(0, ("You", "Rex"))


@pytest.fixture
def game(home):
    return Campaign(home)


def board(game, match, sign="nothing"):
    match.sides[1].tell = Tell(sign, "light")
    return " ".join(plain(KIT.presenter.board(replace(game.view, field=match.public(), hand=()))))


def test_each_attack_widens_the_breach_for_one_battle_and_only_the_first_wins_the_prize():
    match, log = field(["2/0/9/5"] * 3, mana=0), []
    match.terrain = Terrain("Gate", breach=1, prize=5)

    fight(match, log)
    fight(match, log)

    assert [damage for _, damage in hits(log)] == [1, 2, 3, 1, 2, 3]
    assert [event for event in log if isinstance(event, FirstBlood)] == [FirstBlood(0, 5)]
    assert match.sides[0].mana == 5


def test_a_win_is_promised_only_when_it_is_certain(game):
    lucky = creature("9/0/9/5", trigger("on_battle", "mana", chance=50))

    assert "certain if you end now: YOU WIN." in board(game, field(["20/0/9/5"], hp=(20, 3)))
    assert "before their cards: their fortress would fall." in board(
        game, field(["20/0/9/5"], hp=(20, 3)), "wall"
    )
    assert "before luck: their fortress would fall." in board(game, field([lucky], hp=(20, 1)))


def test_the_forecast_warns_of_a_richer_rival_with_the_terrains_income(game):
    ground = [TerrainEffect("mana", 2)]

    assert "their fortress 20 → 15, raising their income to 16" in board(
        game, field(["8/0/9/5"], terrain=ground)
    )
    assert "raising" not in (shown := board(game, field(["7/0/9/5"], terrain=ground)))
    assert "income 12" in shown and "income 10" not in shown


def test_a_buff_under_an_aura_gives_the_number_that_the_board_shows():
    leader = creature("1/0/9/1", Ability("aura", 3))
    match, log = field(["2/0/9/5", leader], hand=[spell("buff", "ally_unit", 1)]), []

    turns.play(match, 1, "u1", log)

    assert "+1 Attack, now 6" in " ".join(plain(TELLER.tell(log)))


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (spell("heal", "own_fortress", 3), "Heal their fortress by 3"),
        (spell("damage", "enemy_fortress", 3), "to your fortress"),
        (spell("damage", "all_enemy_units", 3), "to all your units"),
        (spell("discard", "enemy_hand"), "You discard your dearest card"),
        (replace(spell("mana"), answers="swarms"), "(an answer to your swarms)"),
    ],
)
def test_a_rivals_card_is_told_from_the_readers_side(card, words):
    assert words in plain(TELLER.tell([CardPlayed(1, card, 1, None)]))[0]


def test_flavour_comes_with_a_cards_first_play():
    card = replace(spell("mana"), flavor="Clink.")

    told = [plain(TELLER.tell([CardPlayed(1, card, 1, None, first=first)])) for first in (True, False)]

    assert ["Clink." in lines for lines in told] == [True, False]


def test_the_rival_is_known_only_by_what_it_has_shown(game):
    def dossier():
        return " ".join(plain(KIT.presenter.commands["inspect"].show(game.view, "rival")))

    assert "No card seen yet" in dossier() and game.state.rival.signature.partition(" – ")[0] in dossier()
    game.move(turns.END)

    played = {event.card.name for event in game.events(CardPlayed)}
    assert played and {card.name for card in game.state.summoners[1].deck if card.name in dossier()} == played


def test_questions_about_this_game_are_answered_from_it(game):
    signature, rival = next(card.signature for card in game.deck if card.signature), game.state.rival

    assert "your deck's signature" in KIT.story.notes(game.view, f"what is {signature.lower()}?")[0]
    assert rival.theme in KIT.story.notes(game.view, f"who is {rival.name.split()[-1]}")[0]


@pytest.mark.parametrize(("seed", "theme"), [(1, "Time Wizards"), (2, "Shadow Weavers"), (3, "Fungal Court")])
def test_a_battles_last_frame_agrees_with_the_field(home, seed, theme):
    game, rng, checked = Campaign(home, seed, theme), Rng(seed), 0
    while game.state.number == 1 and game.state.stage == "action":
        before = game.view
        game.log.clear()
        for move in GAME.bot(2).plan(game.state, 0, rng):
            game.move(move)
        show = KIT.presenter.show(before, seen_by(game.log, 0), game.view)
        if not (show and show.frames) or game.view.field.turn != before.field.turn + 1:
            continue
        last, match = plain(show.frames[-1].blocks), game.view.field
        assert len(plain(show.recap)) <= 3
        hp = [side.fortress for side in match.sides]
        assert all(any(f"{hp[seat]} HP · Defense" in line for line in last) for seat in (0, 1))
        for unit in match.units():
            if row := next((line for line in last if line.startswith(f"{unit.id} {unit.name} ")), None):
                checked += unit_stats(match, unit).split("/")[2] == row.split("/")[2]
                assert "destroyed" not in row
    assert checked > 2


def test_a_log_that_spans_two_matches_gives_each_its_own_rival(game):
    first = game.state.rival.name
    game.log.clear()
    game.move(CONCEDE)
    game.move(turns.END)

    plays = [line for line in plain(KIT.presenter.tell(seen_by(game.log, 0), game.view)) if " plays " in line]

    assert (
        plays
        and all(line.startswith(game.state.rival.name) for line in plays)
        and first != game.state.rival.name
    )


def test_a_recap_tells_of_healing_of_other_fates_than_death_and_of_a_card_kept():
    fortress, toad = Who("fortress", 1, "fortress"), Who("Toad", 0, "u1")
    events = [
        Healed(toad, fortress, 4, 9), Befell(toad, toad, "stolen"), PhaseEnded(1, 0, True), BattleBegan(1),
    ]  # fmt: skip

    assert plain(recap(events, TELLER)) == [
        "Rex found no use for the chosen cards.",
        "Their fortress healed 4. You lost Toad (stolen).",
    ]


def test_the_narrator_hears_of_what_weakens_a_unit(game):
    witch, owl, ogre = Who("Witch", 1, "u1"), Who("Owl", 0, "u2"), Who("Ogre", 0, "u3")
    events = [
        BattleBegan(1),
        *(StatChanged(witch, victim, "attack", -2, 1) for victim in (owl, ogre)),
        StatChanged(ogre, ogre, "speed", -2, 1),
        Poisoned(owl, 2),
        Befell(witch, ogre, "silenced"),
    ]

    facts = KIT.story.account(events, replace(game.view, names=("Ann", "Rex")))

    assert [fact.text for fact in facts[:-1]] == [
        "Rex's Witch weakens Ann's Owl and Ann's Ogre.",
        "Ann's Owl is poisoned.",
        "Rex's Witch strips Ann's Ogre of its abilities.",
    ]
