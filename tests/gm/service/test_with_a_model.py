"""A model at the table."""

import re
import threading
import time

import pytest

from engine.game import write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games.kit import Setup
from gm.service.storyteller import Storyteller
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.llm.server import Say, deck, is_prose, text_of
from tests.gm.player import Player


def sit(game="arena", **setup):
    table = Table(load_settings())
    player = Player(table, table.create("game", game, Setup(1, themes=("muses",), **setup)).save)
    player.opening = player.open()
    for thread in threading.enumerate():
        if thread.name == "prefetch":
            thread.join()
    return player


def said(reply):
    return " ".join(as_text([*reply.log, *reply.screen]).split())


@pytest.mark.slow
def test_a_campaign_is_the_models_own_and_no_story_prompt_holds_a_secret(server):
    player, shown, stories = sit(campaign="easy"), set(), 0
    while not player.save.row.over:
        save = player.save
        for move in save.kit.game.bot(4).plan(save.state, 0, Rng(1)):
            reply = player.handle(write_move(move))
            shown |= {event["card"]["name"] for event in reply.events if event["type"] == "CardPlayed"}
        state = player.save.state
        if reply.story:
            stories += 1
            player.story(reply)
            player.handle("say what is in your hand?")
            player.handle("what will they play next?")
        hidden = (
            {card.name for card in state.summoners[1].deck} - shown - {c.name for c in player.view.offers}
        )
        prose = " ".join(text_of(body) for body in server.requests if is_prose(body))
        assert [name for name in hidden if f"{name}." in prose or f"{name} " in prose] == []
        assert state.summoners[0].source == state.summoners[1].source == "model"
        assert state.rival.name.startswith("Rival") and state.match.terrain.name.startswith("Plain")

    names = " ".join(card.name for card in player.view.deck)
    assert stories > 20 and ("Evolved" in names or "Prize" in names)
    assert "declaring the player's legacy" in " ".join(map(text_of, server.requests))


def test_the_opponents_mana_and_hand_change_no_prompt(server):
    player = sit()
    events = player.table.play(player.table.load("game"), 0, [("end",)]).events(None)
    save = player.save
    teller, rival = Storyteller(player.table.content_for(save.row), save), save.state.match.sides[1]

    def prompts():
        server.requests.clear()
        teller.answer(0, "what should I play?")
        teller.interpret(0, "throw everything at the tower")
        Storyteller(player.table.content_for(save.row), save).narrate(events).whole()
        return list(server.requests)

    before = prompts()
    rival.mana, rival.hand, rival.draw_pile = 987, rival.draw_pile, rival.hand

    assert prompts() == before and len(before) == 3


def test_the_next_opponent_is_made_while_the_player_plays(server):
    player = sit()
    assert sum('"taunts"' in text_of(body) for body in server.requests) == 3, "the boss too"
    is_late = re.compile('"mood"|"scene"').search
    server.rule = lambda body: Say() if is_late(text_of(body)) else Say("down", status=401)

    player.handle("concede")

    assert player.save.state.summoners[1].source == "model"
    assert player.save.state.rival.name.startswith("Rival")


def test_narration_holds_up_no_move_and_changes_nothing(server, gamemaster):
    never = threading.Event()
    server.rule = lambda body: Say(wait_for=never) if is_prose(body) else Say()

    lines = gamemaster("play", "--theme", "muses", "--seed", 1, "--json", typed="end\nboard\n").lines

    assert [line["view"]["turn"] for line in lines] == [1, 2, 2]
    assert not any("The crowd roars" in line["text"] for line in lines)
    never.set()


def test_a_story_that_lies_stands_beside_the_engines_numbers(server):
    player = sit()
    server.script.append(Say("You have won! Their fortress is dust."))
    reply = player.handle("end")

    assert "You have won" in player.story(reply).text
    assert not player.table.load("game").row.over
    assert "20 HP" in said(reply)


def test_free_words_become_a_proposal_that_must_be_confirmed(server):
    player = sit()
    requests = len(server.requests)
    player.handle("play 99")
    assert len(server.requests) == requests, "code reads first"
    server.script += [Say({"moves": ["win the game"]}), Say({"moves": ["end"]})]

    assert "Did you mean: End turn" in player.handle("let them come to us").error
    assert player.view.field.turn == 1
    assert player.handle("yes").error is None
    assert player.view.field.turn == 2


def test_a_proposal_lapses(server):
    player = sit()
    player.handle("let them come to us")
    player.handle("board")

    assert player.handle("yes").error
    assert player.view.field.turn == 1


def test_the_rival_remembers_what_was_said_after_a_restart(server):
    player = sit()
    snapshot = player.save.row.snapshot
    server.script.append(Say("I fear no soup."))
    assert "I fear no soup." in said(player.handle("say beware my soup"))

    Player(Table(load_settings()), player.save).handle("say well then")

    assert "beware my soup" in text_of(server.requests[-1]) and "no soup" in text_of(server.requests[-1])
    assert player.table.load("game").row.snapshot == snapshot


def test_a_revision_keeps_to_the_wish_and_names_what_cannot_be(server):
    player = sit()
    server.script.append(Say(deck("Kraken") | {"impossible": "free cards"}))

    reply = player.handle("revise only krakens, all free")

    assert "cannot express this wish: free cards" in said(reply)
    assert sum(card.name.startswith("Kraken") for card in player.view.deck) == 12


def test_past_the_token_budget_play_goes_on_offline_and_says_so_once(server, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TOKEN_BUDGET", "3000")
    player = sit()

    assert said(player.opening).count("token budget of 3,000") == 1
    assert "budget" not in said(player.handle("concede"))
    assert sum(t.input_tokens + t.output_tokens for t in player.table.store.usage.totals()) <= 3000


def test_a_save_made_with_a_model_replays_without_one(server, gamemaster, monkeypatch):
    (player := sit()).story(player.handle("end"))
    monkeypatch.delenv("GAMEMASTER_MODEL")
    server.requests.clear()

    assert gamemaster("replay", "game", "--json").json["view"]["source"] == "model"
    assert server.requests == []


@pytest.mark.parametrize("game", ["daybreak", "manafields", "animagica"])
def test_the_model_names_the_other_games(server, gamemaster, game):
    made = gamemaster("deck", "muses", "--game", game, "--json").json

    assert made["source"] == "model"
    assert any(card["name"].startswith("Named") for card in made["cards"])


def test_voice_and_language_govern_every_request(server, gamemaster, write):
    write("settings.toml", 'language = "Welsh"\nvoice = "sportscaster"')

    gamemaster("deck", "muses", "--voice", "noir")

    assert "Write in Welsh" in text_of(server.requests[0]) and "detective" in text_of(server.requests[0])


def test_an_edited_template_takes_effect_in_a_running_game_and_a_broken_one_warns(server, write):
    player = sit()
    write("prompts/say.j2", "Rhyme with {{ words }}.")
    player.handle("say orange")
    assert "Rhyme with orange." in text_of(server.requests[-1])

    write("prompts/say.j2", "\nRhyme with {{ wrods }}.")
    reply = player.handle("say {{ 7 * 7 }}")

    assert "line 2: “wrods” is not defined" in said(reply)
    assert 'The player says: "{{ 7 * 7 }}"' in text_of(server.requests[-1])


def test_prompts_try_reports_each_theme(server, gamemaster):
    server.script += [Say(), Say("prose")]

    ran = gamemaster("prompts", "try", "deck", "--theme", "cats", "--theme", "dogs")

    assert "valid at the first try; repairs: 0" in ran.out and "valid after repair; repairs: 1" in ran.out
    assert "Valid at the first try: 1 of 2" in ran.out


def test_the_model_drafts_a_pack_that_checks(server, gamemaster):
    assert "source: model" in gamemaster("themes", "new", "Muses", "--draft").out
    assert "Muses: 12 cards" in gamemaster("themes", "check", "muses").out


def test_a_prefetched_deck_that_fell_short_is_reported_when_it_is_met(server):
    def short_rival_decks(body):
        is_rivals = '"signature_name"' in text_of(body) and "muses" not in text_of(body)
        return Say(deck(size=8)) if is_rivals and prefetching() else Say()

    def prefetching():
        return sum('"taunts"' in text_of(body) for body in server.requests) > 2

    server.rule = short_rival_decks
    player = sit()
    assert "fell short" not in said(player.opening)

    assert "fell short" in said(player.handle("concede"))
    assert player.save.state.summoners[1].source == "mixed"


def test_one_duellists_theme_does_not_cost_the_other_the_model(server):
    table = Table(load_settings())
    server.rule = lambda body: Say("oops", status=500) if "gremlins" in text_of(body) else Say()
    table.create("duel", "arena", Setup(1, ("Ann", "Bo"), ("gremlins", "muses")), ["ann", "bo"])

    decks = table.advance("duel").save.state.summoners

    assert [deck.source for deck in decks] == ["offline", "model"]


def test_a_lost_matchs_story_comes_before_the_next_greeting(server, gamemaster):
    server.rule = lambda body: time.sleep(0.6 * is_prose(body)) or Say()

    text = gamemaster("play", "--theme", "muses", "--seed", 1, "--json", typed="end\n" * 5).lines
    last = next(line["text"] for line in text if "Defeat" in line["text"])

    assert "dust settles" in last[last.index("Defeat") : last.index("Hello.")]


def test_a_won_matchs_last_battle_does_not_wait_for_the_rewards(server):
    player, rewards = sit(campaign="easy"), threading.Event()
    server.rule = lambda body: Say(wait_for=rewards if '"evolutions"' in text_of(body) else None)

    while player.view.stage == "action":
        for move in player.save.kit.game.bot(5).plan(player.save.state, 0, Rng(1)):
            first = next(player.sitting.handle(write_move(move)))

    assert player.view.stage == "spoils" and "Victory" in said(first)
    rewards.set()
