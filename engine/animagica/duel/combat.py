"""The end of a turn: pairings, duels, Vitality and the ladder (AM-5, AM-34, AM-41, AM-43)."""

from engine.animagica.cards.vocabulary import Trigger
from engine.animagica.duel.battle import fight
from engine.animagica.duel.fighters import Side
from engine.animagica.events import Finished, Fought, Judged
from engine.animagica.shop.charms import Chain, improve, raised_in_army
from engine.animagica.shop.maintenance import Strain, begin_turn
from engine.animagica.shop.market import close_market
from engine.animagica.state import Army, Duel, Player, Standing, State, Verdict
from engine.game import Log


def end_turn(state: State, log: Log) -> None:
    """Run all that needs no input, from the last `ready` to the next Preparation."""
    living = state.living()
    for player in living:
        Chain(state, player, log).run(raised_in_army(player, Trigger.PREP_END))
        close_market(state, player)
    strains = _duels(state, living, log)
    _eliminate(state, living, log)
    if state.living():
        begin_turn(state, strains, log)


def judge(lanes: tuple[int | None, ...], toll: int) -> tuple[int | None, tuple[int, int]]:
    """The winning side, and the Vitality that each loses (AM-41, AM-43)."""
    taken = lanes.count(0), lanes.count(1)
    winner = None if taken[0] == taken[1] else int(taken[1] > taken[0])
    return winner, (0 if winner == 0 else taken[1] + toll, 0 if winner == 1 else taken[0] + toll)


def _duels(state: State, living: list[Player], log: Log) -> dict[int, Strain]:
    order = state.rng.shuffled(living)
    # Copied before any duel, so that a ghost is the very board that its owner brought.
    armies = {player.seat: player.army.copy() for player in living}
    toll, strains = state.rules.toll(state.turn), {}
    for index in range(0, len(order), 2):
        ghost = index + 1 == len(order)
        seats = order[index].seat, order[0 if ghost else index + 1].seat
        boards = armies[seats[0]], armies[seats[1]]
        battle = fight(*boards, state.rules)
        lanes = battle.lanes(state.turn)
        winner, losses = judge(lanes, toll)
        verdict = Verdict(
            state.turn, seats, ghost, lanes, winner, (losses[0], 0 if ghost else losses[1]), toll
        )
        for seat, side, loss in zip(verdict.duellists, battle.sides, losses, strict=False):
            state.players[seat].vitality -= loss
            strains[seat] = _bring_home(state.players[seat], side)
        duel = Duel(verdict, boards)
        state.verdicts += (verdict,)
        state.duels.append(duel)
        if log is not None:
            log += [Fought(duel, only=verdict.duellists), Judged(verdict)]
    latest = [state.duel_of(player.seat) for player in state.players]
    state.duels = [duel for duel in state.duels if any(duel is kept for kept in latest)]
    return strains


def _bring_home(player: Player, side: Side) -> Strain:
    """Keep what outlasts a duel: Delays that ran down, and gifts to the Refuge (AM-19a, AM-46)."""
    pairs = list(zip(player.army.deployed(), side.roster, strict=True))
    for unit, fighter in pairs:
        unit.charms = fighter.charms
    player.army.ground, player.army.blessings = side.ground, side.blessings
    for gift in side.gifts:
        for piece in player.refuge:
            if piece.is_unit:
                improve(piece, gift)
    return [(unit, fighter.fatigue()) for unit, fighter in pairs]


def standing(player: Player) -> Standing:
    units = player.units()
    attack, health = sum(unit.attack for unit in units), sum(unit.health for unit in units)
    figures = player.vitality, len(units), attack, health
    return Standing(player.seat, player.name, *figures, player.place, player.tier)


def _eliminate(state: State, living: list[Player], log: Log) -> None:
    """Sort the ladder, and let it place those who are out (AM-5, AM-6)."""
    for player in living:
        if player.conceded:
            player.vitality = min(0, player.vitality)
    rows = sorted(map(standing, living), key=lambda r: (-r.vitality, -r.units, -r.attack, -r.health, r.seat))
    ranked = [state.players[row.seat] for row in rows]
    over = sum(player.vitality > 0 for player in living) <= 1
    leaving = [player for player in reversed(ranked) if over or player.vitality <= 0]
    for below, player in enumerate(leaving):
        player.place = len(ranked) - below
        if log is not None:
            log.append(Finished(player.seat, player.place, state.turn))
    state.ladder = (*map(standing, ranked), *state.ladder[len(ranked) :])
    for player in leaving:
        if player.vitality <= 0:
            for piece in player.pieces():
                state.bury(piece)
            player.army, player.refuge = Army(), []
