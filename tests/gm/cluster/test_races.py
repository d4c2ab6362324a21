from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from engine.rng import Rng
from gm.games.kit import Setup
from gm.store.invitations import Invitation
from gm.table import archive
from tests.gm.cluster import racers

pytestmark = pytest.mark.usefixtures("shared_database")


@pytest.fixture(scope="module")
def pair(postgres):
    context = get_context("spawn")
    barriers = context.Barrier(2), context.Barrier(2)
    with ProcessPoolExecutor(2, context, racers.keep, barriers) as pool:
        yield pool, barriers[1]


@pytest.fixture
def race(pair, shared_database, home):
    pool, first_write = pair

    def race(*deed):
        first_write.reset()
        both = [pool.submit(racers.race, shared_database, home, *deed) for _ in range(2)]
        return sorted(each.result() for each in both)

    return race


def test_one_invitation_makes_one_game(table, race):
    lobby = table.store.invitations.create(Invitation("club", 1, "manafields", "", ("ann", "bo"), None, 0))

    assert race(racers.begin, lobby.id) == ["BadInput", "done"]
    assert len(table.store.games.listing()) == 1


def test_one_reward_is_taken_once(table, race, write):
    write(
        "campaigns/arena/normal.toml", 'name = "Short"\n' + "[[opponents]]\nlevel = 1\nstrength = 0.7\n" * 2
    )
    table.create("run", "arena", Setup(1, themes=("pirates",)), ["ann"])
    while (save := table.advance("run").save).state.stage != "upgrade":
        table.play(save, 0, save.kit.game.bot(5).plan(save.state, 0, Rng(0)))

    assert race(racers.act, "run", "upgrade 1", save.row.decisions[0]) == ["Stale", "done"]
    assert sum(card.upgrades for card in table.load("run").state.summoners[0].deck) == 1


def test_one_deadline_forfeits_once(table, race):
    table.create("duel", "arena", Setup(1, ("Ann", "Bo"), ("dogs", "cats")), ["ann", "bo"], ranked=True)
    before = table.advance("duel").save.row
    table.store.db.write("UPDATE games SET deadline = 1")

    assert race(racers.expire, "duel") == ["Stale", "done"]
    assert table.load("duel").row.revision == before.revision + 1
    assert sorted(table.store.results.rating(each, "arena") for each in ("ann", "bo")) == [984, 1016]


def test_one_token_cap_holds(table, race):
    assert race(racers.spend) == ["CapReached", "done"]


@pytest.mark.parametrize("deed", [racers.start, racers.challenge, racers.invite])
def test_a_limit_on_games_holds(table, race, deed):
    assert race(deed) == ["BadInput", "done"]


def test_a_limit_on_games_holds_for_imports(table, race):
    export = archive.export(table, table.create("game", "manafields", Setup(1)).save)

    assert race(racers.upload, export.encode()) == ["BadInput", "done"]


def test_two_games_that_start_at_once_get_a_name_each(table, race):
    assert race(racers.start_at_home) == ["done", "done"]
    assert sorted(each.name for each in table.store.games.listing()) == ["manafields-1", "manafields-2"]
