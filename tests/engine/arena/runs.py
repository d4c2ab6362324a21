"""A campaign in memory, whose rivals are played by a weak bot."""

from engine.arena.game import GAME
from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.games.arena.kit import KIT
from gm.games.kit import Setup
from gm.settings import Settings
from tests.engine.arena.builders import spell


class Campaign:
    def __init__(self, home, seed=1, theme="Alley Cats", **setup):
        self.content, self.log = ContentServices(Settings(home=home), None).for_game(seed), []
        self.state = KIT.rules.start(Setup(seed, themes=(theme,), **setup), self.content)
        self.go_on()

    def go_on(self):
        """Until the player is to act."""
        while (need := GAME.need(self.state)) or GAME.actors(self.state) == (1,):
            if need:
                GAME.supply(self.state, KIT.content.invent(need, self.content), self.log)
            else:
                for move in GAME.bot(1).plan(self.state, 1, Rng(len(self.log))):
                    GAME.apply(self.state, 1, move, self.log)

    def move(self, move):
        GAME.apply(self.state, 0, move, self.log)
        self.go_on()

    def win(self):
        side = self.state.match.sides[0]
        side.deck = (spell("damage", "enemy_fortress", 20),) * 12
        self.move(("play", 1))

    def win_and_take_rewards(self):
        self.win()
        while self.state.spoils:
            self.move(GAME.legal(self.state, 0)[0])

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    @property
    def deck(self):
        return self.state.summoners[0].deck

    @property
    def view(self):
        return GAME.view(self.state, 0)
