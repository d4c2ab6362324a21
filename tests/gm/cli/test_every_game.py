"""What the terminal and the saves promise, in the games whose own tests do not show it."""

import io
import re
import sys

import pytest

from gm.cli import output
from gm.games import GAMES
from gm.games.kit import Setup
from gm.games.manafields.words import GLYPHS
from tests.gm.player import Player

OTHERS = [game for game in GAMES if game != "arena"]


def sit(table, game, name="game"):
    player = Player(table, table.create(name, game, Setup(1, themes=("Alley Cats",), level=1)).save)
    player.open()
    return player


@pytest.mark.parametrize("game", OTHERS)
def test_markup_and_escapes_stay_text(gamemaster, game):
    theme = "[/INST] [bold]\x1b[31mcats"
    ran = gamemaster("play", game, "--theme", theme, typed=f"{theme}\n")

    assert ran.status == 0 and "> [/INST] [bold]cats" in ran.out and "\x1b" not in ran.out
    assert "[/INST] [bold]cats" in gamemaster("deck", theme, "--game", game, "--json").json["theme"]


@pytest.mark.parametrize("game", OTHERS)
def test_cp1252_loses_no_sign_of_the_games_own(gamemaster, monkeypatch, game):
    def shown(encoding, theme):
        stream = io.TextIOWrapper(io.BytesIO(), encoding)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", stream)
            gamemaster("play", game, "--theme", theme, "--seed", 1, "--level", 1, typed="1\nend\nfight\n")
        stream.flush()
        return stream.buffer.getvalue().decode(encoding)

    assert "ChNi" in shown("cp1252", "吃逆")
    assert not re.search(r"(?<![\w)”`])\?", shown("cp1252", "cats"))


@pytest.mark.parametrize("game", OTHERS)
def test_closing_after_every_move_changes_nothing(table, game):
    steady, save = sit(table, game), sit(table, game, "resumed").save
    for number in range(6):
        line = steady.legal[-(number % 2)]
        resumed = Player(table, table.load(save.row.name))
        resumed.open()

        assert steady.handle(line).error is None and resumed.handle(f"  {line.upper()} ").error is None
        assert resumed.save.state == steady.save.state


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_the_exact_state_or_says_why_not(table, game):
    player, outcomes = sit(table, game), set()
    for number in range(60):
        before, legal = player.save.state, player.legal
        line = legal[number % len(legal)]
        player.handle(line)
        after, error = player.save.state, player.handle("undo").error
        outcomes.add(error is None)
        if error:
            assert "revealed" in error and player.save.state == after
        else:
            assert player.save.state == before
            player.handle(line)
        if len(outcomes) == 2:
            break
    assert outcomes == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_odd_words_are_refused_and_change_nothing(table, game):
    player = sit(table, game)
    kit, before = player.save.kit, player.save.state
    verbs = {usage.split()[0] for usage in kit.input.move_help} - {"revise", "reroll"}
    for word in "²", "9" * 900, "\ud800x", "u٩٩ ٩٩:":
        for verb in verbs:
            assert player.handle(f"{verb} {word} {word[:9]}").error, verb
        for command in kit.presenter.commands:
            reply = player.handle(f"{command} {word}")
            assert reply.error or reply.screen
    assert "1,000" in player.handle("x" * 1001).error
    assert table.load("game").state == before


def test_the_gems_stay_apart_in_plain_ascii():
    output.prepare_streams()

    assert len({glyph.encode("ascii", "plain letters") for glyph in GLYPHS.values()}) == 5
