import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.arena.campaign.legacy import standing
from engine.arena.campaign.state import Record
from engine.arena.events import CampaignEnded, CardPlayed, ManaGained, MatchBegan, MatchEnded
from engine.arena.game import GAME
from engine.game import CONCEDE, IllegalMove, seen_by
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games.arena.kit import KIT
from gm.games.records import dump_records
from tests.engine.arena.runs import Campaign


@pytest.mark.parametrize("seed", range(4))
def test_a_reward_has_three_steps(home, seed):
    game = Campaign(home, seed)
    game.win()
    view, beaten = GAME.view(game.state, 0), game.state.summoners[1].deck

    assert [card.cost for card in view.offers] == [card.cost for card in view.upgradable]
    assert any(fork.card.name != old.name for fork, old in zip(view.forks, view.upgradable, strict=True))
    with pytest.raises(IllegalMove, match="must upgrade"):
        game.move(("remove", 1))
    game.move(("upgrade", 2))
    assert view.offers[1] in game.deck
    game.move(("remove", 1))
    own, trophy = GAME.view(game.state, 0).offers
    assert len(game.deck) == 11
    assert own.upgrades == trophy.upgrades == 1
    assert any(card.name in trophy.flavor for card in beaten)
    game.move(("choose", 2))
    assert (len(game.deck), game.state.number, trophy in game.deck) == (12, 2, True)


def test_a_conquest(home):
    game = Campaign(home)
    for victories in range(10):
        match = game.state.match
        assert [card.upgrades for card in match.sides[1].deck] == [0] * 12 + [1] * victories, "AR-4"
        filters = [effect.match for effect in match.terrain.effects if effect.match]
        for side in match.sides:
            assert any(card.creature and f.fits(card.creature) for card in side.deck for f in filters), "AR-3"
        game.win_and_take_rewards()

    began = game.events(MatchBegan)
    for distinct in (
        lambda e: e.names[1],
        lambda e: e.themes[1],
        lambda e: e.terrain.name,
        lambda e: e.terrain.abilities,
    ):
        assert len(set(map(distinct, began))) == 10
    assert [bool(event.boss and event.boast) for event in began] == [False] * 9 + [True]
    assert sum(bool(card.signature) for card in game.state.summoners[1].deck) == 5
    assert game.events(CampaignEnded)[0].title == "Conqueror of the Arena"
    assert KIT.rules.result(GAME.view(game.state, 0)).unlocks == "hard"


def test_three_losses_in_a_row_end_it_after_a_warning(home):
    game = Campaign(home)
    game.move(CONCEDE)
    game.win_and_take_rewards()
    deck = game.deck
    for _ in range(3):
        game.move(CONCEDE)

    assert [event.last_chance for event in game.events(MatchEnded)] == [False, False, False, True, False]
    assert (GAME.winners(game.state), game.deck) == ((1,), deck)
    assert len(game.state.learned) == 4, "opponents learn from a concession too"


def test_two_campaigns_meet_different_opponents(home):
    assert len({Campaign(home, seed).state.rival.name for seed in range(6)}) >= 4


def test_runs_rank_by_ladder_then_wins_then_turns():
    def run(wins, turns):
        return [Record(n + 1, "", "", int(n >= wins), turns, 1) for n in range(10)]

    assert (
        standing(3, run(1, 34)) > standing(2, run(10, 2)) > standing(2, run(10, 3)) > standing(2, run(9, 2))
    )


def test_the_deck_can_change_only_before_the_first_move(home):
    game = Campaign(home)
    deck, rival = game.deck, game.state.rival
    game.move(("reroll",))
    assert (game.deck != deck, game.state.rival) == (True, rival)

    game.move(("end",))
    with pytest.raises(IllegalMove, match="before its first move"):
        game.move(("reroll",))


def test_a_later_match_starts_with_a_seasoned_deck(home):
    game = Campaign(home, match=10)

    assert (len(game.deck), game.state.number) == (12, 10)
    assert sum(card.upgrades for card in game.deck) >= 7
    assert len(game.state.summoners[1].deck) == 12 + 7


@settings(max_examples=4)
@given(seed=st.integers(0, 10**6), theme=st.sampled_from(["Random", "🐸", "Time Wizards"]))
@pytest.mark.slow
def test_random_campaigns_conserve_cards_and_keep_secrets(tmp_path_factory, seed, theme):
    game, rng, shown = Campaign(tmp_path_factory.mktemp("home"), seed, theme), Rng.seeded(seed), set()
    game.state.last = 4
    while GAME.actors(game.state):
        game.log.clear()
        game.move(rng.choice(GAME.legal(game.state, 0)))
        state = game.state
        for side in state.match.sides:
            assert sorted(side.hand + side.draw_pile + side.discards + side.played) == list(
                range(len(side.deck))
            )
            assert side.mana >= 0 and 0 <= side.fortress <= 20
            assert len(side.hand) <= 6 and len(side.units) <= 12 and len(side.buildings) <= 4
        if state.stage != "action":
            continue
        view, seen = GAME.view(state, 0), seen_by(game.log, 0)
        shown |= {event.card.name for event in game.events(CardPlayed)} | {card.name for card in game.deck}
        public = " ".join([*shown, repr(state.rival), repr(state.match.terrain)])
        everything = (
            json.dumps(KIT.presenter.view_json(view), ensure_ascii=False) + dump_records(seen) + repr(view)
        )
        everything += as_text(KIT.presenter.tell(seen, view) + KIT.presenter.board(view)) + str(
            KIT.story.account(seen_by(seen, None), view)
        )
        assert [
            c.name for c in state.summoners[1].deck if c.name in everything and c.name not in public
        ] == []
        assert not {"hand", "deck", "mana"} & set(KIT.presenter.view_json(view)["opponent"])
        richer = state.copy()
        richer.match.sides[1].mana += 7
        assert GAME.view(richer, 0) == view
        assert all(event.only == (0,) for event in seen if isinstance(event, ManaGained))
