"""Typed lines, screens, themes and settings."""

import json

import pytest

from engine.animagica.game import GAME
from engine.game import seen_by, write_move
from engine.rng import Rng
from gm.cli.layout import WIDTH, as_text, lay_out
from gm.content.game_content import ContentServices
from gm.errors import BadInput, NotUnderstood
from gm.games.animagica.config import read_rules
from gm.games.animagica.kit import KIT
from gm.games.kit import Setup
from gm.settings import Settings
from tests.engine.animagica.positions import (
    CARDS,
    at_turn,
    dealt,
    give,
    next_turn,
    play,
    playout,
    spell,
    table,
    unit,
)


@pytest.fixture
def content(tmp_path):
    return ContentServices(Settings(home=tmp_path), None).for_game(1)


@pytest.fixture
def view():
    state = table(turn=5)
    give(state, unit(name="Drake"), "front1")
    give(state, unit("shooter 3", name="Drake Rider"), "middle1")
    give(state, unit(name="Mamba No. 5", element="fire"))
    give(state, spell(name="Hot Sauce"))
    give(state, spell("combat_start heal 1 self", scope="position", name="Soapbox"))
    give(state, spell(name="Mud Pack", element="earth"))
    state.players[0].market = [unit(name="Twin"), unit(name="Twin"), unit(name="Sloth-Fu Bhalu")]
    return GAME.view(state, 0)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("  BUY 1, 3 ", "buy 1; buy 3"),
        ("2 3", "buy 2; buy 3"),
        ("buy twin", "buy 1"),
        ("buy fu", "buy 3"),
        ("sell drake", "sell u1"),
        ("sell rid", "sell u2"),
        ("place Mamba No. 5 2", "place u3 2"),
        ("place mamba in lane 2 b", "place u3 2 back"),
        ("aim drake rider at 3", "aim u2 3"),
        ("cast hot sauce on drake", "cast s4 u1"),
        ("cast s4 U2", "cast s4 u2"),
        ("cast hot", "cast s4 u2"),
        ("cast soap 2 front", "cast s5 2 front"),
        ("buy 1; place u7 2; go", "buy 1; place u7 2; fight"),
    ],
)
def test_lines(view, line, moves):
    assert "; ".join(map(write_move, KIT.input.parse(view, line))) == moves


@pytest.mark.parametrize(
    ("line", "error", "reason"),
    [
        ("sell dra", BadInput, r"Drake \(u1\) or Drake Rider \(u2\)"),
        ("buy unicorn", NotUnderstood, "No card on offer"),
        ("doze", NotUnderstood, "is no move"),
        ("cast mud", BadInput, "only on Earth units"),
        (" ; ", BadInput, "Type a move"),
    ],
)
def test_lines_that_make_no_move(view, line, error, reason):
    with pytest.raises(error, match=reason) as refusal:
        KIT.input.parse(view, line)
    assert refusal.type is error


def test_every_legal_move_reads_back_and_has_a_label():
    for turn in 2, 5:
        state = at_turn(turn)
        view = GAME.view(state, 0)
        for move in GAME.legal(state, 0):
            assert KIT.input.parse(view, write_move(move)) == [move]
            assert KIT.input.choice(view, move).label != write_move(move)


def test_every_screen_of_a_game_fits_and_an_onlooker_is_told_only_of_cards_that_fought():
    state, fought = dealt(6), set()
    state.people = 8
    for seat, move, log in playout(state, GAME.bot(10)):
        if seat == 0 or move == ("ready",):
            for reader in 0, None:
                view, events = GAME.view(state, reader), seen_by(log, reader)
                lines = [
                    *KIT.presenter.tell(events, view),
                    *KIT.presenter.board(view),
                    *KIT.presenter.recap(view),
                ]
                assert max(line.cell_len for line in lay_out(lines)) <= WIDTH
            public = as_text(lines) + repr(KIT.story.account(events, view))
            fought |= {u.card.name for duel in state.duels for army in duel.armies for u in army.deployed()}
            secret = (card.name for card in state.cards if not any(card.name in name for name in fought))
            assert not [name for name in secret if name in public and len(name) > 6]


@pytest.mark.parametrize("reader", [0, None])
def test_the_free_views_and_the_json(reader):
    state = at_turn(5)
    view = GAME.view(state, reader)
    for word, command in KIT.presenter.commands.items():
        if word != "card":
            assert 0 < max(line.cell_len for line in lay_out(command.show(view, ""))) <= WIDTH
    shown = json.loads(json.dumps(KIT.presenter.view_json(view)))
    assert (shown["turn"], shown["player"] is None) == (5, reader is None)
    assert KIT.presenter.picture(view).text.count("Market") == (reader is not None)


def test_the_log_is_by_lane_and_opens_round_by_round():
    state = table(turn=2)
    hero = unit("melee 4/9/0", name="Hero", element="water")
    give(state, hero, "front2")
    villain = unit("melee 2/8/1", name="Villain", element="fire")
    villain.card = villain.card._replace(cry="Curses!")
    give(state, villain, "front2", seat=1)
    events, view = seen_by(next_turn(state), 0), GAME.view(state, 0)

    assert [line.rstrip() for line in as_text(KIT.presenter.tell(events, view)).splitlines()[1:9]] == [
        "front  –                       M Villain          8→0",
        "       ── Lane 1 tied ──       ── Lane 2 won ──",
        "front  –                       M Hero             9→5",
        "M Melee · S Shooter · C Caster",
        "Lane 1 Tied. Nobody came.",
        "Lane 2 Won. Your Water overpowered their Fire, for about 2 more damage.",
        "       “Curses!”",
        "You win, 1 lane to 0.",
    ]
    assert as_text(KIT.presenter.commands["log"].show(view, "lane 2 round 1")).splitlines()[1:] == [
        "Round 1",
        "  Hero hits their Villain for 4 (4, +1 Surge, −1 Defense): 4 left.",
        "  Their Villain hits Hero for 2: 7 left.",
    ]
    with pytest.raises(BadInput, match="lanes are 1, 2 and 3"):
        KIT.presenter.commands["log"].show(view, "4")


def test_the_board_ends_with_the_last_duel_for_each_side():
    state = table(turn=2)
    give(state, unit(), "front1")
    next_turn(state)

    winner, loser = (
        "\n".join(as_text(KIT.presenter.board(GAME.view(state, seat))).splitlines()[-4:]) for seat in (0, 1)
    )
    assert "You won your last duel 1–0, and have 9 Vitality." in winner
    assert "You lost your last duel 0–1, and have 8 Vitality." in loser


def test_the_board_lists_the_refuge_briefly_and_the_command_in_full():
    state = table()
    give(state, unit(name="Drake", fatigue=4))
    give(state, spell(name="Hot Sauce"))
    view = GAME.view(state, 0)

    assert [line.split() for line in as_text(KIT.presenter.recap(view)).splitlines()[1:3]] == [
        ["Drake", "Hot", "Sauce"],
        ["u1", "3/6/1", "Melee", "tired", "s2", "Neutral", "spell"],
    ]
    assert "Gives +2 Attack." in as_text(KIT.presenter.commands["refuge"].show(view, ""))


def test_a_purchase_prints_the_cry():
    state = dealt()
    cry = state.players[0].market[0].card.cry

    assert cry in " ".join(as_text(KIT.presenter.tell(play(state, "buy 1"), GAME.view(state, 0))).split())


def test_markup_in_a_name_stays_text(content):
    state = KIT.rules.start(Setup(1, ("[bold]Al\x1b[2J",)), content)

    assert "[bold]Al " in as_text(KIT.presenter.commands["ladder"].show(GAME.view(state, 0), ""))


def test_results_follow_the_places(content):
    state = KIT.rules.start(Setup(1, ("A", "B"), options={"quick": "on"}), content)
    assert KIT.rules.result(GAME.view(state, 0)) is None
    list(playout(state, GAME.bot(1)))

    results = [KIT.rules.result(GAME.view(state, row.seat)) for row in state.ladder]
    assert [result.rating_change for result in results] == [40, 30, 20, 10, -10, -20, -30, -40]
    assert results == sorted(results, key=lambda result: -result.score)


@pytest.mark.parametrize(("options", "renamed"), [({}, 260), ({"clan": "BEARS"}, 40)])
def test_a_theme_renames_cards_and_changes_no_number(content, options, renamed):
    plain_game = KIT.rules.start(Setup(1, options=options), content)
    state = KIT.rules.start(Setup(1, themes=("Pirates",), options=options), content)
    assert GAME.actors(state) == []
    GAME.supply(state, KIT.content.invent(GAME.need(state), content), None)

    pairs = list(zip(plain_game.cards, state.cards, strict=True))
    assert sum(old.name != new.name for old, new in pairs) == renamed
    assert all(
        old == new._replace(name=old.name, character=old.character, emoji=old.emoji) for old, new in pairs
    )
    assert all(offer.card in state.cards for offer in state.players[0].market)
    assert GAME.need(state) is None


def test_a_deck_is_one_clan_under_new_names(content):
    deck = KIT.content.deck("Pirates", content)
    names = {card["name"] for card in deck.cards}

    assert len(names) == 40
    assert not names & {card.name for card in CARDS.cards}


def test_a_hint_gives_its_reason():
    state = table()
    next_turn(state)

    assert "Tier 2" in KIT.presenter.explain(state, 0, GAME.bot(10).plan(state, 0, Rng(1)))


@pytest.mark.parametrize(("timer", "seconds"), [({}, None), ({"timer": "ON"}, 90), ({"timer": "50%"}, 45)])
def test_the_timer_is_optional(content, timer, seconds):
    assert KIT.rules.time_limit(GAME.view(KIT.rules.start(Setup(1, options=timer), content), None)) == seconds


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"timer": "soon"}, "on, off"), ({"quick": "ish"}, "on or off"), ({"clan": "Elves"}, "Bears")],
)
def test_bad_options(content, options, reason):
    with pytest.raises(BadInput, match=reason):
        KIT.rules.start(Setup(1, options=options), content)


def test_a_config_file_changes_only_what_it_names(tmp_path):
    path = tmp_path / "numbers.toml"
    path.write_text("Copies = 5")
    rules = read_rules(path)
    assert (rules.copies, rules.stalls) == (5, read_rules(None).stalls)

    path.write_text("tolls = [0]")
    with pytest.raises(BadInput, match="never end"):
        read_rules(path)
