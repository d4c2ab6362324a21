"""What a seat may know (AM-56), and a state that agrees with it."""

from collections import Counter
from dataclasses import dataclass, replace

from engine.animagica.bots.formation import arranged
from engine.animagica.cards.model import Clan
from engine.animagica.rules import FIRST_INCOME, Rules
from engine.animagica.shop.market import draw, fill_shoe, restock
from engine.animagica.state import Army, Duel, Player, Standing, State, Verdict, last_board, latest_duel
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    over: bool
    people: int
    theme: str
    rules: Rules
    clans: tuple[Clan, ...]
    ladder: tuple[Standing, ...]
    waiting: tuple[int, ...]
    """The seats that are still preparing."""
    verdicts: tuple[Verdict, ...]
    graveyard: tuple[tuple[str, int], ...]
    """Names, and how many copies of each."""
    me: Player | None
    duels: tuple[Duel, ...]
    """Each player's latest: a public result, and two boards that anyone may scout."""
    ranks: tuple[int, ...]
    level: int | None

    @property
    def duel(self) -> Duel | None:
        """This seat's latest."""
        return latest_duel(self.duels, self.me.seat) if self.me else None

    def board_of(self, seat: int) -> Army | None:
        return last_board(self.duels, seat)

    def name(self, seat: int) -> str:
        return next(row.name for row in self.ladder if row.seat == seat)


def view_of(state: State, seat: int | None) -> View:
    living = state.living()
    return View(
        turn=state.turn,
        over=not living,
        people=state.people,
        theme=state.theme,
        rules=state.rules,
        clans=state.clans,
        ladder=state.ladder,
        waiting=tuple(player.seat for player in living if not player.ready and state.turn),
        verdicts=state.verdicts,
        graveyard=tuple((state.cards[number].name, n) for number, n in Counter(state.graveyard).items()),
        me=None if seat is None else state.players[seat].copy(),
        duels=tuple(duel.copy() for duel in state.duels),
        ranks=state.ranks,
        level=state.level,
    )


def imagined(state: State, seat: int, rng: Rng) -> State:
    """The seat's own cards and the public facts, with every rival dealt anew from what is left."""
    me = state.players[seat].copy()
    mine = [piece.card.number for piece in (*me.pieces(), *me.market) if piece]
    guess = replace(
        state,
        rng=rng.fork(),
        shoe=fill_shoe(state.cards, state.rules.copies, mine + state.graveyard),
        players=[],
        graveyard=list(state.graveyard),
        duels=[duel.copy() for duel in state.duels],
    )
    for row in sorted(state.ladder, key=lambda row: row.seat):
        guess.players.append(me if row.seat == seat else _rival(guess, row, state.players[row.seat].ready))
    return guess


def _rival(state: State, row: Standing, ready: bool) -> Player:
    tier = row.tier or 1
    price = state.rules.stalls[tier - 1].upgrade
    rival = Player(row.seat, row.name, price, row.vitality, tier=tier, ready=ready, place=row.place)
    if row.place is None:
        rival.coins = FIRST_INCOME + state.turn - 1
        for _ in range(row.units):
            if unit := draw(state, tier, spell=False):
                rival.shelter(unit)
        layout = arranged(rival, state.turn)
        rival.refuge = [unit for unit in rival.refuge if unit not in layout]
        rival.army.units = layout
        restock(state, rival)
    return rival
