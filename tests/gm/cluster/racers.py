"""What two processes do in a race. Both have read before either writes, unless a lock parts them."""

from contextlib import closing, suppress
from threading import BrokenBarrierError

from gm.errors import Failure, Stale
from gm.service import LOCAL_USER, Action, GameService, Limits, NewGame, User
from gm.settings import Settings
from gm.store.usage import CapReached, Caps, Payer

ANN = User(id="ann", name="Ann", community="club")
_barriers = []


def keep(*barriers):
    _barriers.extend(barriers)


def race(url, home, deed, *arguments):
    start, first_write = _barriers
    service = GameService(Settings(home=home, database_url=url), Limits(games_per_user=1))
    with closing(db := service._store.db):
        run = db.run

        def run_in_step(sql, parameters):
            if not sql.startswith("SELECT") and "INTO users" not in sql and "UPDATE users" not in sql:
                db.run = run
                with suppress(BrokenBarrierError):
                    first_write.wait(1)
            return run(sql, parameters)

        db.run = run_in_step
        start.wait(60)
        try:
            deed(service, *arguments)
        except (Failure, CapReached) as refusal:
            return type(refusal).__name__
        return "done"


def begin(service, invitation):
    service.lobbies.begin(invitation)


def act(service, save, line, decision):
    service.act(ANN, save, Action(line=line, decision=decision))


def expire(service, save):
    if not service._table.expire(save).all_events:
        raise Stale


def spend(service):
    service._store.usage.reserve(Payer(member="ann"), Caps(everyone=150), "deck", "model", False, 100)


def start(service):
    service.start(ANN, NewGame(game="manafields"))


def upload(service, export):
    service.transfers.upload(ANN, export)


def start_at_home(service):
    service.start(LOCAL_USER, NewGame(game="manafields"))


def challenge(service):
    service.lobbies.challenge(ANN, User(id="bo", name="Bo", community="club"), "manafields", None, 1)


def invite(service):
    service.links.invite(ANN, "manafields", "club")
