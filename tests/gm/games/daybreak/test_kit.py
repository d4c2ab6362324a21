from dataclasses import replace

import pytest

from engine.daybreak.cards import Persona
from engine.daybreak.rules import CLASSIC, DAY, DUSK, STANDARD
from engine.daybreak.setup import Entrant, new_game
from engine.game import seen_by, write_move
from engine.rng import Rng
from gm.cli.layout import WIDTH, as_text, lay_out
from gm.content.game_content import ContentServices
from gm.errors import BadInput
from gm.games.blocks import grid, plain
from gm.games.daybreak.config import read_rules
from gm.games.daybreak.kit import MATCH as KIT
from gm.games.daybreak.short_names import NARROWEST, shortened
from gm.games.kit import Moment, Setup
from gm.games.ladder.campaigns import load_campaign
from gm.settings import Settings
from tests.engine.daybreak.positions import GAME, crown, give_mana, hold, named, play, put, started, table


@pytest.fixture
def content(tmp_path):
    return ContentServices(Settings(home=tmp_path), None).for_game(1)


def supplied(state, content):
    while need := GAME.need(state):
        GAME.supply(state, KIT.content.invent(need, content), None)
    return state


def read(state, line):
    (move,) = KIT.input.parse(GAME.view(state, GAME.actors(state)[0]), line)
    return write_move(move)


def screen(state, seat):
    return as_text(KIT.presenter.board(GAME.view(state, seat)))


@pytest.fixture
def skirmish():
    state = table()
    hold(state, 0, "1/1", name="Drake")
    hold(state, 0, "3/2", DAY, name="Drake Rider")
    hold(state, 0, "5/4", DUSK, name="Herald of the Dawn")
    hold(state, 0, "strike 3", DUSK, name="Squall")
    crown(state, 0, "scorch 1", DAY)
    put(state, 0, "5/4")
    put(state, 0, "1/1", DAY)
    put(state, 1, "2/2")
    put(state, 1, "4/5")
    return state


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("  CAST Dusk 1 into the Dawn lane ", "cast dusk 1 dawn"),
        ("cast drake dusk", "cast dawn 1 dusk"),
        ("play rider day", "cast day 1 day"),
        ("cast r day", "cast day 1 day"),
        ("cast Herald of the Dawn to day", "cast dusk 1 day"),
        ("attack with #1, #2", "attack 1 2"),
        ("attack all", "attack 1 2"),
        ("pass", "end"),
        ("cast squall on #3", "cast dusk 2 3"),
        ("cast drake replacing 2", "cast dawn 1 day 2"),
        ("cast drake day 2", "cast dawn 1 day 2"),
        ("use scorch at dusk", "power day dusk"),
    ],
)
def test_a_line_is_read_generously(skirmish, line, move):
    assert read(skirmish, line) == move


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("cast dra day", r"Drake \(dawn 1\) or Drake Rider \(day 1\)"),
        ("cast dawn 1", "which lane"),
        ("cast Herald of the Dawn", "which lane"),
    ],
)
def test_an_unclear_cast_asks(skirmish, line, question):
    with pytest.raises(BadInput, match=question):
        read(skirmish, line)


def test_of_two_names_that_fit_the_card_that_can_be_paid_for_is_meant(skirmish):
    give_mana(skirmish, 0, 0, 1, 0)
    assert read(skirmish, "cast dra dusk") == "cast day 1 dusk"
    assert read(skirmish, "cast drake dusk") == "cast dawn 1 dusk"


@pytest.mark.parametrize(
    ("name", "room", "shown"),
    [
        ("Maelis of the Maelstrom", 23, "Maelis of the Maelstrom"),
        ("Maelis of the Maelstrom", 22, "Maelis"),
        ("Sunniva, Pirate Marshal", 22, "Sunniva"),
        ("Storm-Tossed Pirate Wrecker", 14, "Pirate Wrecker"),
        ("Storm-Tossed Pirate Wrecker", 7, "Wrecker"),
        ("Storm-Tossed Pirate Wrecker", 6, "Pirate"),
        ("Bonny and Read", 9, "Read"),
        ("Pirate's Resolve", 9, "Resolve"),
    ],
)
def test_a_long_name_gives_up_whole_words(name, room, shown):
    assert as_text([grid([[shortened((name,))[name]]], room)]) == shown


def spellings(names, room):
    return [as_text([grid([[span]], room)]) for span in shortened(tuple(names)).values()]


def test_names_that_end_alike_keep_what_sets_them_apart():
    assert spellings(["Grumpy Rabbit", "Rabbit", "Giant Rabbit", "Giant Hare"], 8) == [
        "Grumpy", "Rabbit", "GiaRab", "Hare",
    ]  # fmt: skip
    assert spellings(["Sunniva the Cook", "Sunniva the Hermit", "Bram the Cook"], 10) == [
        "Sunniva C.", "Hermit", "Bram",
    ]  # fmt: skip
    assert spellings(["Salty Buccaneer", "Salty Broadside", "Buccaneer"], 8) == [
        "S.Bucca…", "Broadsi…", "Buccane…",
    ]  # fmt: skip


@pytest.mark.parametrize("options", [{"deck": "dusk"}, {"rules": "classic"}])
def test_short_names_stay_distinct_however_little_room_there_is(tmp_path, options):
    content = ContentServices(Settings(home=tmp_path), None).for_game(11)
    state = supplied(KIT.rules.start(Setup(11, options=options), content), content)
    names = [card.name for card in state.cards]
    assert sum("Rabbit" in name for name in names) >= 3
    for room in NARROWEST, 9, 14:
        assert len(set(spellings(names, room))) == len(names)


def test_the_title_names_who_must_act(skirmish):
    skirmish.sides[1].player = Persona("Ysolde of the Shipwreck")
    play(skirmish, "attack 1")
    assert "Round 1: Ysolde's turn to block" in screen(skirmish, 0)
    assert "Round 1: your turn to block" in screen(skirmish, 1)


def test_the_prompt_breaks_between_moves(skirmish):
    give_mana(skirmish, 0, 1, 0, 0)
    play(skirmish, "send 1", "send 2")
    assert screen(skirmish, 0).splitlines()[-2:] == [
        "cast dawn 1 dusk (hand, card, lane) · attack (with #1 and #2) · attack all",
        "end (mana ages)",
    ]


def test_a_hint_says_what_a_block_saves(skirmish):
    skirmish.own.creatures[0].keyword = "pierce"
    play(skirmish, "attack 1")
    assert KIT.input.choice(GAME.view(skirmish, 1), ("block", "3:1")).label == "Block with #3"
    reason = KIT.presenter.explain(skirmish, 1, [("block", "3:1")])
    assert reason == "Blocking #1 stops 2 damage (#3 dies, 3 to the Lord)."


def test_a_hint_counts_no_blocker_against_a_flier(skirmish):
    assert "only #3 and #4 can block" in KIT.presenter.explain(GAME.copy(skirmish), 0, [("attack", 1)])
    skirmish.own.creatures[0].keyword = "flying"
    assert "nothing can block" in KIT.presenter.explain(skirmish, 0, [("attack", 1)])


@pytest.mark.parametrize(
    ("attacker", "blocker", "told"),
    [
        ("1/1 venom", "5/5", "(slain by Venom)."),
        ("1/1 venom", "1/1", "(slain)."),
        ("2/2", "1/3 venom", "It took 1 back and was slain by Venom."),
        ("2/2", "3/3", "It took 3 back and was slain."),
    ],
)
def test_the_log_says_when_venom_killed(attacker, blocker, told):
    state = table()
    put(state, 0, attacker)
    put(state, 1, blocker)
    log = play(state, "attack 1", "block 2:1")
    assert plain(KIT.presenter.tell(log, GAME.view(state, 0)))[-1].endswith(told)


def test_the_narrator_is_never_told_of_a_winner_called_you(skirmish):
    skirmish.sides[0].player, log = Persona("You"), []
    GAME.apply(skirmish, 1, ("concede",), log)
    (fact,) = KIT.story.account(log, GAME.view(skirmish, None))
    assert fact.text.startswith("The player won") and fact.moment == Moment("victory", "You", "Bo")


def test_a_bare_verb_declares_what_was_picked(skirmish):
    play(skirmish, "send 1")
    play(skirmish, read(skirmish, "attack"))
    play(skirmish, read(skirmish, "guard 3"), read(skirmish, "guard 4 : 1"))
    assert read(skirmish, "block") == "block 3:1 4:1"


def test_casts_chosen_together_allow_for_the_cards_that_leave_first(skirmish):
    picks = [("dawn", 2), ("day", 3), ("dawn", 3), ("dawn", 1), ("dawn", 2)]
    moves = KIT.input.in_sequence(GAME.view(skirmish, 0), [("cast", *pick, "day") for pick in picks])
    assert [move[1:3] for move in moves] == [("dawn", 2), ("day", 3), ("dawn", 2), ("dawn", 1)]


def test_a_question_about_a_card_finds_it(skirmish):
    notes = KIT.story.notes(GAME.view(skirmish, 0), "what is herald of the dawn?")
    assert notes == ["Herald of the Dawn is a 5/4 that costs 1 Dusk mana."]


def test_the_board_shows_each_mana_now_and_next_turn():
    state = table()
    give_mana(state, 0, 1, 2, 30)
    state.own.slots += 1
    words = " ".join(screen(state, 0).split())
    assert "Dawn mana 1, next 3 Day mana 2, next 1 Dusk mana 30, next 32" in words


def test_every_move_that_the_prompt_offers_is_accepted(skirmish):
    give_mana(skirmish, 0, 1, 1, 1)
    offers = [item[0].text for item in KIT.presenter.board(GAME.view(skirmish, 0))[-1].items]
    assert {"cast dusk 2 4", "power day dusk"} < set(offers)
    for line in offers:
        play(GAME.copy(skirmish), read(skirmish, line))


def test_the_defender_sees_what_each_block_would_do(skirmish):
    skirmish.enemy.lords[0] = 5
    play(skirmish, "attack 1")
    assert "your Dawn Lord falls" in screen(skirmish, 1)
    play(skirmish, "guard 3:1")
    assert "4:1 (#3 and #1 die)" in screen(skirmish, 1)
    assert "Lord falls" not in screen(skirmish, 1)


def test_no_screen_names_a_card_in_the_other_hand(skirmish):
    assert "Drake" in screen(skirmish, 0)
    for seat in (1, None):
        assert "Drake" not in screen(skirmish, seat) + str(KIT.presenter.view_json(GAME.view(skirmish, seat)))


def test_the_picture_shows_only_the_viewers_own_hands(skirmish):
    def pictures():
        return [KIT.presenter.picture(GAME.view(skirmish, seat)) for seat in (0, 1, None)]

    before = pictures()
    skirmish.own.hands[0][0] = 5

    assert [old == new for old, new in zip(before, pictures(), strict=True)] == [False, True, True]


def test_a_whole_game_with_long_names_is_told_within_the_width():
    state, rng = started(4), Rng(0)
    state.cards = tuple(replace(card, name="竜" * 32) for card in state.cards)
    for side in state.sides:
        side.player, side.lord_personas = Persona("W" * 60), (Persona("L" * 32),) * 3
    moments = set()
    while actors := GAME.actors(state):
        seat, log = actors[0], []
        view = GAME.view(state, seat)
        for move in GAME.legal(state, seat)[::5]:
            assert KIT.input.choice(view, move).label
            assert KIT.input.parse(view, write_move(move)) == [move]
        plan = GAME.bot(8).plan(state, seat, rng)
        assert KIT.presenter.explain(GAME.copy(state), seat, plan)
        for move in plan:
            GAME.apply(state, seat, move, log)
        facts = KIT.story.account(seen_by(log, None), GAME.view(state, None))
        moments |= {fact.moment.kind for fact in facts if fact.moment}
        for reader in (0, 1):
            view = GAME.view(state, reader)
            assert (
                max(
                    line.cell_len
                    for line in lay_out(
                        KIT.presenter.tell(seen_by(log, reader), view) + KIT.presenter.board(view)
                    )
                )
                <= WIDTH
            )
    assert moments >= {"kill", "victory"}


def test_a_first_turn_teaches_casting_and_a_first_attack_teaches_blocking(skirmish):
    assert "cast" in dict(KIT.presenter.lessons([], GAME.view(skirmish, 0)))
    log = play(skirmish, "attack 1")
    assert list(dict(KIT.presenter.lessons(log, GAME.view(skirmish, 1)))) == ["block"]


def test_a_theme_names_everything_and_changes_no_number(content):
    states = (KIT.rules.start(Setup(1, themes=(theme,)), content) for theme in ("Bees", "Glaciers"))
    bees, glaciers = (supplied(state, content).sides[0].collection for state in states)
    assert len({card.name for card in bees.cards} | {lord.persona.name for lord in bees.lords}) == 45 + 9
    assert bees.cards != glaciers.cards
    assert [card.attack for card in bees.cards] == [card.attack for card in glaciers.cards]


def test_a_bot_brings_a_theme_of_its_own_and_two_people_share_the_one_that_they_named(content):
    alone, together = (
        supplied(KIT.rules.start(Setup(1, people, ("Bees",)), content), content)
        for people in (("Ann",), ("Ann", "Bo"))
    )
    assert alone.sides[1].collection.theme not in ("Bees", "Random")
    assert together.sides[1].collection == together.sides[0].collection


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("Long Shadows!", ["pick dusk"]),
        ("pick first light", ["pick dawn"]),
        ("swap 3 7", ["drop 3", "add 7"]),
        ("swap card 12 for card 30", ["drop 13", "add 31"]),
        ("end", ["ready"]),
    ],
)
def test_decks_are_picked_in_plain_words(line, moves):
    view = GAME.view(named(new_game(1, STANDARD, (Entrant("Ann"), Entrant(fixed=True)))), 0)
    assert list(map(write_move, KIT.input.parse(view, line))) == moves


@pytest.mark.parametrize("theme", ["Pirates", "Rabbits"])
def test_no_two_lords_of_a_theme_look_alike(content, theme):
    lords = [face.portrait.emoji for face in KIT.content.deck(theme, content).faces if "Lord" in face.kind]
    assert len(set(lords)) == len(lords) == 9


def test_the_template_lists_what_is_to_be_named(content):
    prompts = []
    content.content_services.listener = lambda prompt, _: prompts.append(prompt)
    assert len(KIT.content.deck("Bees", content).cards) == 45
    text = content.templates.render(prompts[0].template, content.variables(prompts[0].variables))
    assert '"Bees"' in text
    assert "2. a Dawn Lord, whose power is" in text


def test_the_shipped_ladder_has_a_rung_for_each_level(tmp_path):
    assert [rung.level for rung in load_campaign(KIT, "ladder", tmp_path).rungs] == list(range(1, 11))


def test_a_file_changes_the_numbers(tmp_path):
    path = tmp_path / "numbers.json"
    path.write_text('{"Lane Room": 3, "prices": {"venom": 1}, "powers": {"mend": [1, 5]}}')
    changes = {"lane_room": 3, "prices": {"venom": 1}, "powers": STANDARD.powers | {"mend": (1, 5)}}
    assert read_rules(path, {"draw": "Cycle"}) == replace(STANDARD, draw="cycle", **changes)
    assert read_rules(None, {"rules": "classic"}) == CLASSIC


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"lane_rom": 3}', "lane_rom: no such key"),
        ('{"lane_room": 0}', "lane_room must be from 1 to 4"),
        ('{"max_attack": 5}', "budgets must be"),
        ('{"prices": {"haste": 1}}', "haste"),
    ],
)
def test_a_bad_number_is_named(tmp_path, text, cause):
    path = tmp_path / "numbers.json"
    path.write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_rules(path, {})
