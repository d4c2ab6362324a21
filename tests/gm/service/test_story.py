"""What the narrator is told, how much it tells, and the tale of a campaign."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pydantic import TypeAdapter

from engine.arena import events as e
from engine.arena.game import GAME
from engine.game import seen_by, write_move
from engine.rng import Rng
from gm.content.voices import default_voice
from gm.files.finding import packaged
from gm.games.arena.kit import KIT
from gm.games.blocks import plain
from gm.games.kit import Fact, Moment, Setup
from gm.llm.answer import LIMITS, Title
from gm.service.facts import best_moments, shortened
from gm.settings import load_settings
from gm.table.table import Table
from tests.engine.arena.runs import Campaign
from tests.gm.llm.server import is_prose, text_of
from tests.gm.player import Player


def sayable(events, names):
    """For each event, a pattern of all that may truly be said of it."""

    def side(seat):
        return "the player" if seat == 0 else names[1]

    def of(who):
        return re.escape(who.name if who.seat is None else f"{side(who.seat)}'s {who.name}")

    fatal = {event.target: event.cause for event in events if isinstance(event, e.Hit) and not event.left}
    for event in events:
        match event:
            case e.Befell(_, target, "destroyed") if fatal.get(target) == "poison":
                yield f"{of(target)} dies of poison"
            case e.Befell(source, target, "destroyed") if fatal.get(target) == "thorns":
                yield f"{of(target)} dies on the thorns of {of(source)}"
            case e.CardPlayed(seat, card, _, target):
                yield re.escape(f"{side(seat)} plays {card.name}") + (f" on {of(target)}" if target else "")
            case e.Befell(source, target, fate, detail):
                whom = "itself" if source == target else of(target)
                yield {
                    "destroyed": f"{of(source)} destroys {whom}",
                    "sacrificed": f"{of(source)} sacrifices {whom}",
                    "promoted": f"{of(target)} becomes {re.escape(detail)}",
                    "vanished": f"{of(target)} vanishes",
                    "silenced": f"{of(source)} strips {whom} of its abilities",
                }.get(
                    fate, f"{of(source)} (wins over|transforms|sends|calls|stuns) {whom}( back to the hand)?"
                )
            case e.Hit(source, target, left=left):
                yield f"{of(source)} ({'strikes|batters' if left else 'brings down'}) {of(target)}"
            case e.StatChanged(source, target, change=change) if change < 0:
                yield f"{of(source)} weakens {of(target)}.*"
            case e.Poisoned(target):
                yield f"{of(target)} is poisoned"
            case e.Healed(source, target):
                yield f"{of(source)} mends {of(target)}"
            case e.Arrived(pieces, e.Who() as summoner):
                yield f"{of(summoner)} brings {re.escape(pieces[0].name)}.*"
            case e.PhaseBegan(phase):
                yield re.escape(f"{names[1]}, hard pressed, brings out {phase.card.name}")
            case e.MatchEnded(winner=winner):
                yield "the match is drawn" if winner is None else re.escape(f"{side(winner)} wins the match")
            case e.Titled(card, title):
                yield re.escape(f"the player's {card} earns the name “{title}”")


@settings(max_examples=4)
@given(seed=st.integers(0, 10**6), most=st.sampled_from([6, 12, 24]))
def test_an_account_is_true_in_order_whole_in_its_deaths_and_keeps_secrets(tmp_path_factory, seed, most):
    game, rng, turns = Campaign(tmp_path_factory.mktemp("home"), seed, "Random", match=8), Rng(seed), 0
    supply, state = game.go_on, game.state
    game.go_on = lambda: None  # a story is told before the next match is made
    while actors := GAME.actors(state):
        for move in GAME.bot(2).plan(state, actors[0], rng):
            GAME.apply(state, actors[0], move, game.log)
        view, events = GAME.view(state, None), seen_by(game.log, None)
        if (whole := KIT.story.account(events, view)) and state.stage != "over":
            start = max((n for n, event in enumerate(events) if isinstance(event, e.MatchBegan)), default=0)
            kept, truths = shortened(whole, most), sayable(events[start:], view.names)
            listed = [fact.text for fact in kept if not fact.text.startswith(("Not listed", "Nothing falls"))]
            deaths = 0
            for text in listed:
                words, times = re.fullmatch(r"(.*?)(?:, (\d+) times)?\.", text).groups("1")
                for _ in range(int(times)):
                    assert any(re.fullmatch(truth, words, re.IGNORECASE) for truth in truths), text
                deaths += int(times) * bool(re.search(" (destroys|sacrifices|dies) ", words))
            deaths += sum(map(int, re.findall(r"^Not listed: (\d+) more death", kept[-1].text)))
            dead = [
                ev
                for ev in events[start:]
                if isinstance(ev, e.Befell) and ev.fate in ("destroyed", "sacrificed")
            ]
            assert deaths == len(dead) and len(kept) <= most
            told, public = (
                repr((whole, KIT.story.scene(view))),
                repr((view.themes, view.field, view.records, view.rival, events)),
            )
            assert [
                c.name
                for each in state.summoners
                for c in each.deck
                if c.name in told and c.name not in public
            ] == []
            game.log.clear()
            turns += 1
        supply()
    assert turns >= 6


def test_what_mattered_stays_and_the_rest_is_owned_up_to():
    facts = [Fact("Small.", 1), Fact("A dies.", 5, deaths=1), Fact("Won.", 60), Fact("B dies.", 5, deaths=1)]

    assert [fact.text for fact in shortened(facts, 3)] == [
        "Won.",
        "B dies.",
        "Not listed: 1 more death and 1 lesser deed.",
    ]


def test_a_voice_tells_the_weightiest_in_order_and_varies_the_kind():
    kill, other, breach = Moment("kill", "A", "B"), Moment("kill", "A", "C"), Moment("breach", "D", "wall")
    facts = [Fact("", 4, breach), Fact("", 5, other), Fact("", 6, kill)]

    assert best_moments(facts, 2) == [breach, kill]


def test_no_line_comes_twice_until_all_have():
    count = len(default_voice().lines["kill"])

    assert len({default_voice().say("kill", "A", "B", 7, times) for times in range(count)}) == count


def started(theme="Dogs"):
    table = Table(load_settings())
    player = Player(table, table.create("run", "arena", Setup(3, themes=(theme,), campaign="easy")).save)
    return player, player.open()


def play_a_turn(player):
    """A line for each move. Returns the names of the cards played, and the story."""
    save, names = player.save, []
    for move in GAME.bot(5).plan(save.state, 0, Rng(1)):
        names += [player.view.hand[move[1] - 1].card.name] if move[0] == "play" else []
        reply = player.handle(write_move(move))
    return names, player.story(reply).text if reply.story else ""


def narrations(server):
    return [text_of(body) for body in server.requests if is_prose(body)]


def test_a_model_hears_the_whole_turn_what_stands_and_its_own_last_lines(server):
    player, _ = started()
    turns = [play_a_turn(player) for _ in range(2)]

    first, second = narrations(server)
    assert turns[0][0] or turns[1][0]
    for prompt, (names, _) in zip((first, second), turns, strict=True):
        assert re.findall(r"- The player plays (.*?)(?: on .*)?\.", prompt) == names
    assert turns[0][1] in second and turns[0][1] not in first
    assert f"The player has {player.view.field.sides[0].fortress} of 20 fortress HP" in second
    assert first.partition("Just now")[0].strip() in second, "what is the same comes first"


@pytest.mark.parametrize(("story", "small", "big"), [("brief", None, 2), ("full", 2, 4), ("EPIC", 3, 6)])
def test_the_setting_and_the_moment_decide_how_much_is_told(server, monkeypatch, story, small, big):
    monkeypatch.setenv("GAMEMASTER_STORY", story)
    player, _ = started()

    assert play_a_turn(player)[1]
    opening = narrations(server)
    while player.view.stage == "action" and not player.view.records:
        play_a_turn(player)

    assert [f"Write {small} sentences" in prompt for prompt in opening] == [True] * bool(small)
    assert f"Write {big} sentences" in narrations(server)[-1]


def test_the_rival_knows_the_score_with_a_model_and_without(server, monkeypatch):
    player, _ = started()
    player.handle("say hello")
    assert "The player has 20 of 20 fortress HP" in narrations(server)[-1]

    monkeypatch.delenv("GAMEMASTER_MODEL")
    view = player.view
    view.field.sides[0].fortress = 4
    assert KIT.story.scene(view).remark == "You are down to 4."
    assert "20 all." in plain(Player(Table(load_settings()), player.save).handle("say hello").screen)[0]


def scenes(game):
    return [" ".join(scene.text) for scene in game.events(e.SceneTold)]


def test_a_campaign_has_an_arc_offline(home):
    game = Campaign(home, theme="Dogs")
    nemesis = game.state.nemesis
    game.move(("reroll",))
    (prologue,) = scenes(game)
    assert nemesis.name in prologue and nemesis.prize in prologue

    first = game.state.rival.name
    game.move(("concede",))
    assert f"conceded to {first}" in scenes(game)[-1] and game.state.rival.name in scenes(game)[-1]
    while game.state.stage != "over":
        game.win_and_take_rewards()

    assert game.state.records[-1].opponent == nemesis.name
    assert len(set(scenes(game))) == 10
    assert f"the {nemesis.prize} comes home" in " ".join(plain(KIT.presenter.board(game.view)))
    assert len(KIT.story.scene(game.view).chronicle) == 3


def test_a_models_boss_is_foreshadowed_from_the_first_match(server):
    player, opening = started()

    (asked,) = (text_of(body) for body in server.requests if '"scene"' in text_of(body))
    boss = player.view.tale.nemesis.name

    assert boss.startswith("Rival") and boss != player.view.rival.name and boss in asked
    assert "A scene unfolds." in plain(opening.log)


def test_the_journal_and_the_legacy_name_the_best_unit_and_the_closest_call(home):
    game = Campaign(home, theme="Dogs", match=8)
    unit = next(card.name for card in game.deck if card.creature)
    for lowest, kills in (9, 1), (2, 4), (20, 0):
        game.state.match.sides[0].lowest, game.state.match.sides[1].slayers = lowest, (unit,) * kills
        game.win()
        while game.state.spoils:
            game.state.spoils = replace(
                game.state.spoils, upgrades=tuple(game.deck[n] for n in game.state.offered)
            )
            game.move(GAME.legal(game.state, 0)[-(game.state.stage == "remove")])

    legacy, close = " ".join(plain(KIT.presenter.board(game.view))), game.state.records[1].opponent
    journal = " ".join(plain(KIT.presenter.commands["journal"].show(game.view, "")))
    assert re.search(r"Best unit: [^.]*\.", legacy)[0] == f"Best unit: {unit}, with 5 kills."
    assert f"Closest call: Match 9, against {close}: your fortress was down to 2 HP." in legacy
    assert f"Beat {close} after falling to 2 HP" in journal and f"{unit} had 4 kills" in journal


@pytest.mark.parametrize(
    ("cause", "killer", "said"),
    [("poison", "Ox", "dies of poison"), ("thorns", "Bush", "dies on the thorns of the player's Bush")],
)
def test_a_death_that_was_no_attack_is_told_by_its_cause(table, cause, killer, said):
    table.create("run", "arena", Setup(1, themes=("dogs",)))
    view = table.advance("run").save.view(None)
    source, ox = e.Who(killer, 0, "u1"), e.Who("Ox", 0, "u1")
    events = [
        e.BattleBegan(1),
        e.Hit(source, ox, cause, "poison", 2, (), 2, 0),
        e.Befell(source, ox, "destroyed"),
    ]

    assert KIT.story.account(events, view)[0].text == f"The player's Ox {said}."


def test_a_legacy_is_kept_as_a_picture(gamemaster, tmp_path):
    assert gamemaster("picture", tmp_path / "none.png").status == 2
    gamemaster("play", "--theme", "dogs", "--seed", 1, typed="concede\n" * 3)

    assert gamemaster("picture", tmp_path / "legacy.png").status == 0

    with Image.open(tmp_path / "legacy.png") as picture:
        assert picture.width == 780 and picture.height > 600
    assert gamemaster("picture", tmp_path / "legacy.png").status == 2


def test_one_limit_holds_in_the_schema_the_prompt_and_the_answer():
    told = re.findall(r"\d+", (packaged("prompts") / "_limits.j2").read_text())
    name = ("Long " * 9)[: TypeAdapter(Title).json_schema()["maxLength"]]

    assert list(map(int, told)) == [LIMITS[kind] for kind in ("name", "label", "theme", "line")]
    assert TypeAdapter(Title).validate_python(name) == name
    assert str(LIMITS["paragraph"]) in (packaged("prompts") / "arena/scene.j2").read_text()
