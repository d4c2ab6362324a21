"""A model at the table."""

import threading

import pytest

from engine.arena.events import CardPlayed
from engine.game import write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games.kit import Setup
from gm.session.session import Session
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.llm.server import Say, deck, is_prose, text_of


def sit(game="arena", **setup):
    table = Table(load_settings())
    session = Session(table, table.create("game", game, Setup(1, themes=("muses",), **setup)).save)
    session.opening = session.open()
    for thread in threading.enumerate():
        if thread.name == "prefetch":
            thread.join()
    return session


def said(reply):
    return " ".join(as_text([*reply.log, *reply.screen]).split())


def test_a_campaign_is_the_models_own_and_no_story_prompt_holds_a_secret(server):
    session, shown, stories = sit(campaign="easy"), set(), 0
    while not session.save.row.over:
        save = session.save
        for move in save.kit.game.bot(4).plan(save.state, 0, Rng(1)):
            reply = session.handle(write_move(move))
            shown |= {event.card.name for event in reply.events if isinstance(event, CardPlayed)}
        state = session.save.state
        if reply.story:
            stories += 1
            reply.story.whole()
            session.handle("say what is in your hand?")
            session.handle("what will they play next?")
        hidden = (
            {card.name for card in state.summoners[1].deck} - shown - {c.name for c in session.view.offers}
        )
        prose = " ".join(text_of(body) for body in server.requests if is_prose(body))
        assert [name for name in hidden if f"{name}." in prose or f"{name} " in prose] == []
        assert state.summoners[0].source == state.summoners[1].source == "model"
        assert state.rival.name.startswith("Rival") and state.match.terrain.name.startswith("Plain")

    names = " ".join(card.name for card in session.view.deck)
    assert stories > 20 and ("Evolved" in names or "Prize" in names)
    assert "declaring the player's legacy" in " ".join(map(text_of, server.requests))


def test_the_opponents_mana_and_hand_change_no_prompt(server):
    session = sit()
    story = session.handle("end").story
    rival = session.save.state.match.sides[1]

    def prompts():
        server.requests.clear()
        session.handle("ask what should I play?")
        session.handle("throw everything at the tower")
        story.whole()
        return list(server.requests)

    before = prompts()
    rival.mana, rival.hand, rival.draw_pile = 987, rival.draw_pile, rival.hand

    assert prompts() == before and len(before) == 3


def test_the_next_opponent_is_made_while_the_player_plays(server):
    session = sit()
    assert sum('"taunts"' in text_of(body) for body in server.requests) == 2
    server.rule = lambda body: Say() if '"mood"' in text_of(body) else Say("down", status=401)

    session.handle("concede")

    assert session.save.state.summoners[1].source == "model"
    assert session.save.state.rival.name.startswith("Rival")


def test_narration_holds_up_no_move_and_changes_nothing(server, gamemaster):
    never = threading.Event()
    server.rule = lambda body: Say(wait_for=never) if is_prose(body) else Say()

    lines = gamemaster("play", "--theme", "muses", "--seed", 1, "--json", typed="end\nboard\n").lines

    assert [line["view"]["turn"] for line in lines] == [1, 2, 2]
    assert not any("The crowd roars" in line["text"] for line in lines)
    never.set()


def test_a_story_that_lies_stands_beside_the_engines_numbers(server):
    session = sit()
    reply = session.handle("end")
    server.script.append(Say("You have won! Their fortress is dust."))

    assert "You have won" in reply.story.whole()
    assert not session.table.load("game").row.over
    assert "20 HP" in said(reply)


def test_free_words_become_a_proposal_that_must_be_confirmed(server):
    session = sit()
    requests = len(server.requests)
    session.handle("play 99")
    assert len(server.requests) == requests, "code reads first"
    server.script += [Say({"moves": ["win the game"]}), Say({"moves": ["end"]})]

    assert "Did you mean: End turn" in session.handle("let them come to us").error
    assert session.view.field.turn == 1
    assert session.handle("yes").error is None
    assert session.view.field.turn == 2


def test_a_proposal_lapses(server):
    session = sit()
    session.handle("let them come to us")
    session.handle("board")

    assert session.handle("yes").error
    assert session.view.field.turn == 1


def test_the_rival_remembers_what_was_said_after_a_restart(server):
    session = sit()
    snapshot = session.save.row.snapshot
    server.script.append(Say("I fear no soup."))
    assert "I fear no soup." in said(session.handle("say beware my soup"))

    Session(Table(load_settings()), session.save).handle("say well then")

    assert "beware my soup" in text_of(server.requests[-1]) and "no soup" in text_of(server.requests[-1])
    assert session.table.load("game").row.snapshot == snapshot


def test_a_revision_keeps_to_the_wish_and_names_what_cannot_be(server):
    session = sit()
    server.script.append(Say(deck("Kraken") | {"impossible": "free cards"}))

    reply = session.handle("revise more krakens, no buildings, all free")

    assert "cannot express this wish: free cards" in said(reply)
    assert sum(card.name.startswith("Kraken") for card in session.view.deck) >= 11
    assert "building" not in {card.kind for card in session.view.deck}


def test_past_the_token_budget_play_goes_on_offline_and_says_so_once(server, monkeypatch):
    monkeypatch.setenv("GAMEMASTER_TOKEN_BUDGET", "3000")
    session = sit()

    assert said(session.opening).count("token budget of 3,000") == 1
    assert "budget" not in said(session.handle("concede"))
    assert sum(t.input_tokens + t.output_tokens for t in session.table.store.usage.totals()) <= 3000


def test_a_save_made_with_a_model_replays_without_one(server, gamemaster, monkeypatch):
    sit().handle("end")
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
    session = sit()
    write("prompts/say.j2", "Rhyme with {{ words }}.")
    session.handle("say orange")
    assert "Rhyme with orange." in text_of(server.requests[-1])

    write("prompts/say.j2", "\nRhyme with {{ wrods }}.")
    reply = session.handle("say {{ 7 * 7 }}")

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
        return sum('"taunts"' in text_of(body) for body in server.requests) > 1

    server.rule = short_rival_decks
    session = sit()
    assert "fell short" not in said(session.opening)

    assert "fell short" in said(session.handle("concede"))
    assert session.save.state.summoners[1].source == "mixed"
