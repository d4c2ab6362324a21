"""What a browser is given to draw and to play out."""

import pytest

from engine.rng import Rng
from gm.games.arena.beats import ArenaDeed
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.settings import load_settings


def health(tableau):
    pieces = (piece for camp in (tableau.mine, tableau.theirs) for piece in camp.pieces if piece.due is None)
    standing = {piece.spot: dict(piece.face.figures)["HP"] for piece in pieces}
    return standing | {"fortress:mine": tableau.mine.hp, "fortress:theirs": tableau.theirs.hp}


def turns(theme):
    """Each move of a match at random, with the tableau before it and after."""
    service, rng = GameService(load_settings()), Rng.seeded(theme)
    first = service.start(LOCAL_USER, NewGame(game="arena", themes=(theme,), seed=5, level=2))
    *_, update = service.until_ready(first)
    while not update.over:
        before, choice = update, rng.choice(update.choices[:-1] or update.choices)
        update = service.act(LOCAL_USER, update.save, Action(choice=choice.id))
        yield before, choice, update.screens.tableau


@pytest.mark.parametrize("theme", ["Roman legion", "time travellers", "vampires"])
def test_playing_the_beats_leads_to_the_next_board_and_a_certain_forecast_comes_true(theme):
    blows = 0
    for before, choice, after in turns(theme):
        tableau = before.screens.tableau
        shown, deeds = health(tableau), [beat for beat in after.beats if isinstance(beat, ArenaDeed)]
        for deed in deeds:
            shown |= {piece.spot: dict(piece.face.figures)["HP"] for piece in deed.pieces}
            if "HP" in (figures := dict(deed.figures)):
                shown[deed.target] = figures["HP"]
            if deed.kind == "leave":
                shown.pop(deed.target, None)  # what has fallen may then be called back
            blows += deed.kind == "attack"
        if not before.over and after.stage == "action":
            assert shown == health(after)
        playable = {each.source for each in before.choices}
        assert [not held.obstacle for held in tableau.hand] == [
            f"hand:{number}" in playable for number in range(1, len(tableau.hand) + 1)
        ]
        if choice.line == "end" and tableau.forecast and not tableau.forecast.doubt:
            attackers = dict.fromkeys(deed.source for deed in deeds if deed.kind == "attack")
            assert [source for source, _ in tableau.forecast.attacks] == list(attackers)
    assert blows > 5
