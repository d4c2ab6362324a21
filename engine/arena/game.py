"""Summoner's Arena behind the protocol that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.arena.campaign import plot, renaming, rewards, stages
from engine.arena.campaign.state import Arena, Ladder, Pairing, Spoils, StartingDeck, Summoner
from engine.arena.events import EVENTS
from engine.arena.match.turns import legal
from engine.arena.view import View, actor, view
from engine.game import CONCEDE, Bot, Content, Game, IllegalMove, Log, Move, Need
from engine.rng import Rng

RANDOM_THEME: Move = ("theme", "Random")


def new_game(
    seed: int,
    summoners: tuple[Summoner, Summoner],
    ladder: Ladder | None,
    *,
    duel: bool = False,
    number: int = 1,
) -> Arena:
    if ladder and ladder.hero:
        summoners = replace(summoners[0], theme=ladder.hero.theme), summoners[1]
    state = Arena(Rng.seeded("arena", seed), summoners, ladder, "theme", duel, number)
    stages.open_stage(state)
    return state


@dataclass(frozen=True, slots=True)
class ArenaBot:
    level: int

    def plan(self, state: Arena, seat: int, rng: Rng) -> list[Move]:
        from engine.arena.bots import search  # a first screen needs no bot
        from engine.arena.bots.rewards import pick

        if state.stage == "action" and state.match:
            return search.plan(state.match, seat, self.level, rng)
        if state.stage == "story":
            return [rng.choice(plot.moves(state))]
        return [RANDOM_THEME if state.stage == "theme" else pick(state)]


class ArenaGame(Game[Arena, View]):
    state_type = Arena
    records = (*EVENTS, StartingDeck, Pairing, Spoils)
    rules_version = 2

    def actors(self, state: Arena) -> Sequence[int]:
        match = state.match
        seat = match.actor if match and state.stage == "action" else actor(state)
        return () if seat is None else (seat,)

    def legal(self, state: Arena, seat: int) -> list[Move]:
        if (match := state.match) and state.stage == "action":
            return legal(match) if seat == match.actor else []
        if seat != actor(state):
            return []
        if state.stage == "theme":
            return [RANDOM_THEME]
        return plot.moves(state) if state.stage == "story" else rewards.moves(state)

    def apply(self, state: Arena, seat: int, move: Move, log: Log) -> None:
        match = state.match if state.stage == "action" else None
        if match and seat == match.actor and move and move[0] in ("play", "end", "ready", "aim"):
            stages.act(state, match, move, log)
        elif move == CONCEDE:
            stages.concede(state, seat, log)
        elif seat != actor(state):
            raise IllegalMove("The game is over." if state.stage == "over" else "It is not your turn.")
        elif state.stage == "theme":
            stages.name_theme(state, seat, move)
        elif state.stage == "story":
            plot.pick(state, move, log)
        elif move == ("reroll",) or (move and move[0] in ("revise", "theme", "teach")):
            stages.redeal(state, move)
        elif match and move[:1] == ("rename",):
            renaming.rename(state, match, move, log)
        elif match:
            stages.act(state, match, move, log)
        else:
            stages.take_reward(state, move, log)

    def view(self, state: Arena, seat: int | None) -> View:
        return view(state, seat)

    def copy(self, state: Arena) -> Arena:
        return state.copy()

    def imagine(self, state: Arena, seat: int, rng: Rng) -> Arena:
        from engine.arena.bots import worlds

        world = replace(state, rng=rng.fork(), match=state.match and worlds.imagine(state.match, seat, rng))
        rival = state.summoners[1 - seat]
        if rival.deck and world.match:
            world.set_summoner(1 - seat, replace(rival, deck=world.match.sides[1 - seat].deck))
        return world

    def winners(self, state: Arena) -> tuple[int, ...] | None:
        if state.stage != "over":
            return None
        winner = state.records[-1].winner
        return () if winner is None else (winner,)

    def turn(self, state: Arena) -> int:
        return state.match.turn if state.match else 0

    def phase(self, state: Arena) -> str:
        stage = f"scene {state.scene}" if state.stage == "story" else state.stage
        return f"match {state.number} {stage} turn {self.turn(state)} seat {actor(state)}"

    def bot(self, level: int) -> Bot[Arena]:
        return ArenaBot(level)

    def level(self, state: Arena, seat: int) -> int | None:
        return state.ladder.rungs[state.place].level if state.ladder and seat else None

    def first_seat(self, state: Arena) -> int:
        match = state.match
        return (match.first + match.turn - 1) % 2 if match and match.duel else 0

    def need(self, state: Arena) -> Need | None:
        return stages.need(state)

    def supply(self, state: Arena, content: Content, log: Log) -> None:
        stages.supply(state, content, log)


GAME = ArenaGame()
