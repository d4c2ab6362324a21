"""AniMagica behind the protocol that every game shares."""

from collections.abc import Sequence

from engine.animagica.bots.bot import Trainer
from engine.animagica.cards.model import Card, Clan
from engine.animagica.cards.vocabulary import OVERPOWERS
from engine.animagica.duel.combat import end_turn, standing
from engine.animagica.events import RECORDS, Conceded, Renaming, Unnamed
from engine.animagica.rules import CLANS, TOP, Rules
from engine.animagica.shop.maintenance import begin_turn
from engine.animagica.shop.market import fill_shoe
from engine.animagica.shop.moves import legal_moves
from engine.animagica.shop.preparation import DOZE, act
from engine.animagica.state import Player, State
from engine.animagica.view import View, imagined, view_of
from engine.game import CONCEDE, Bot, Content, Game, IllegalMove, Log, Move, Need
from engine.rng import Rng


def draw_clans(clans: Sequence[Clan], rng: Rng, sure: Clan | None = None) -> tuple[Clan, ...]:
    """Any four, with `sure` among them (AM-8)."""
    drawn = rng.sample(clans, CLANS)
    return tuple(drawn if sure is None or sure in drawn else [sure, *drawn[1:]])


def draw_by_element(clans: Sequence[Clan], rng: Rng, sure: Clan | None = None) -> tuple[Clan, ...]:
    """The classic draw: one clan of each element."""
    drawn = [rng.choice([clan for clan in clans if clan.element is element]) for element in OVERPOWERS]
    return tuple(sure if sure and sure.element is clan.element else clan for clan in drawn)


def new_game(
    names: Sequence[str], clans: Sequence[Clan], cards: Sequence[Card], rules: Rules, rng: Rng
) -> State:
    """A table before its first turn. Of `cards`, it uses these clans' and the clanless (AM-7)."""
    playing = {"", *(clan.name for clan in clans)}
    chosen = (card for card in cards if card.clan in playing)
    numbered = tuple(card._replace(number=number) for number, card in enumerate(chosen))
    players = [Player(seat, name, rules.stalls[0].upgrade) for seat, name in enumerate(names)]
    shoe = fill_shoe(numbered, rules.copies)
    return State(rules, tuple(clans), numbered, rng, shoe, players, ladder=tuple(map(standing, players)))


def begin(state: State, log: Log = None) -> State:
    """Open the first Preparation."""
    begin_turn(state, {}, log)
    return state


class AniMagica(Game[State, View]):
    state_type = State
    records = RECORDS

    def actors(self, state: State) -> list[int]:
        return [player.seat for player in state.living() if not player.ready] if state.turn else []

    def legal(self, state: State, seat: int) -> list[Move]:
        player = state.players[seat]
        return legal_moves(player, state.turn, state.rules) if seat in self.actors(state) else []

    def apply(self, state: State, seat: int, move: Move, log: Log) -> None:
        player = state.players[seat]
        if not state.turn:
            raise IllegalMove("The game has not begun: its cards are still being named.")
        if player.place:
            raise IllegalMove(f"Your game is over: you finished in place {player.place}.")
        if player.conceded:
            raise IllegalMove("You have conceded, and leave after this Combat (AM-57).")
        if move == CONCEDE:
            player.conceded = player.ready = True
            if log is not None:
                log.append(Conceded(seat))
        elif player.ready:
            raise IllegalMove("You are ready, and that is final. Combat starts when everyone is (AM-57).")
        else:
            act(state, player, move, log)
        if not player.ready:
            return
        awaited = [state.players[other] for other in self.actors(state)]
        # AM-27: only a person can outwait the absent, or bots alone would rush them through the game.
        # In hot seat the absent are waited for, since that alone brings the screen back to them.
        if seat < state.people and not state.hot_seat and all(other.away for other in awaited):
            for other in awaited:
                act(state, other, DOZE, log)
        if not self.actors(state):
            end_turn(state, log)

    def need(self, state: State) -> Need | None:
        return Unnamed(state.theme, tuple(state.cards[n] for n in state.unnamed)) if state.unnamed else None

    def supply(self, state: State, content: Content, log: Log) -> None:
        if not state.unnamed or not isinstance(content, Renaming) or len(content.names) != len(state.unnamed):
            raise IllegalMove("These are not the names that the game waits for.")
        cards = list(state.cards)
        for number, (name, character) in zip(state.unnamed, content.names, strict=True):
            cards[number] = cards[number]._replace(name=name, character=character)
        for number, emoji in zip(state.unnamed, content.emoji, strict=False):
            cards[number] = cards[number]._replace(emoji=emoji)
        state.cards, state.theme, state.unnamed = tuple(cards), content.theme, ()
        begin(state, log)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def copy(self, state: State) -> State:
        return state.copy()

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        return imagined(state, seat, rng)

    def winners(self, state: State) -> tuple[int, ...] | None:
        """The top four, who gain Rank (AM-5), the champion first."""
        return None if state.living() else tuple(row.seat for row in state.ladder[:TOP])

    def turn(self, state: State) -> int:
        return state.turn

    def phase(self, state: State) -> str:
        """The host turns the hourglass when this changes, so in a timed hot seat it names the person."""
        if not state.living():
            return "over"
        people = [seat for seat in self.actors(state) if seat < state.people]
        takes_turns = state.hot_seat and state.rules.hourglass and people
        return f"turn {state.turn}" + (f", player {people[0] + 1}" if takes_turns else "")

    def level(self, state: State, seat: int) -> int | None:
        return state.level

    def bot(self, level: int) -> Bot[State]:
        return Trainer(level)


GAME = AniMagica()
