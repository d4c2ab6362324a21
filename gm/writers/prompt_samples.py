"""What each template would be asked with, found by letting bots play offline and listening in."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from engine.arena.campaign.state import Arena, PairingNeed, SpoilsNeed
from engine.game import CONCEDE, Event, IllegalMove, seen_by
from engine.rng import Rng
from gm.content.game_content import ContentServices, GameContent
from gm.content.policy import ContentPolicy
from gm.errors import BadInput
from gm.games import GAMES, kit_for
from gm.games.arena.card_text import card_block
from gm.games.arena.packs import draft_pack
from gm.games.arena.pools import POOL_SIZE, POOL_UNITS
from gm.games.blocks import Block, paragraph, plain
from gm.games.kit import AnyKit, Setup
from gm.games.packs import read_pack
from gm.llm.answer import A, Answer
from gm.llm.client import recent
from gm.llm.request import Prompt, Request
from gm.service.storyteller import Storyteller
from gm.settings import OFFLINE, Settings
from gm.store.games import GameRow
from gm.store.store import Store
from gm.store.usage import Payer
from gm.table.save import Save

_MAX_STEPS = 400
_LEVEL = 5
_PARTS: dict[str, dict[str, Any]] = {
    "system": {},
    "format": {"schema": '{"type":"object","properties":{"theme":{"type":"string"}}}'},
    "missing": {
        "field": "cards",
        "have": ["Veiled Apprentice", "Smoke Bellows"],
        "wanted": ["a unit", "a card of any role"],
        "problems": ["the answer was cut off before its end"],
    },
    "repair": {"problems": ["cards.3.role: 'wizard' is refused", "the answer was not JSON"]},
    "arena/pool": {"brief": "Design a deck on the theme “wasps”.", "size": POOL_SIZE, "units": POOL_UNITS},
    "assistant/instructions": {},
    "assistant/play": {"instructions": "You are the game master.", "game": "arena", "theme": "beekeepers"},
    "assistant/request": {"parts": [{"name": "terrain", "prompt": "Invent a battlefield."}]},
    "assistant/turn": {
        "background": ["You beat Big Sal."],
        "answer": "",
        "news": "You play Smoke Bellows.",
        "facts": ["Your Smoke Bellows destroyed their Wasp."],
        "notices": [],
        "board": "Match 2 of 10 · Turn 3",
        "faults": [],
        "request": "",
        "over": False,
    },
}


@dataclass(frozen=True, slots=True)
class Sample:
    prompt: Prompt
    request: Request[Any] | None
    """None if the answer is prose."""
    shown: Callable[[Answer], list[str]] = lambda answer: [answer.model_dump_json(by_alias=True)]
    """What a player would see, if this were the model's answer."""


Scene = Callable[[GameContent], Sequence[Block]]
"""Something that asks for content, and what it then shows. It can be played again."""


class _Sampler(GameContent):
    """Reads a save's notes as a model would be given them, and writes none."""

    scene: Scene | None = None
    answers: Mapping[str, Answer] = {}

    def remember(self, key: str, value: str) -> None:
        pass

    def recent(self, facts: Sequence[str], tokens: int) -> list[str]:
        return recent(facts, tokens)

    def ask(self, request: Request[A]) -> A | None:
        answer = self.answers.get(request.prompt.template)
        return cast(A, answer) if answer else super().ask(request)

    def stage(self, scene: Scene) -> None:
        self.scene = scene
        scene(self)
        self.scene = None

    def sample(self, prompt: Prompt, request: Request[Any] | None) -> Sample:
        def shown(answer: Answer) -> list[str]:
            again = copy(self)
            again.scene, again.answers = None, {prompt.template: answer}
            return plain(scene(again)) if scene else []

        return Sample(prompt, request, shown) if (scene := self.scene) else Sample(prompt, request)


def _supplied(kit: AnyKit, before: object) -> Scene:
    """The log of the content that a state waits for. Rewards are spread over several screens."""

    def scene(content: GameContent) -> list[Block]:
        game, state, events = kit.game, kit.game.copy(before), list[Event]()
        need = game.need(state)
        assert need is not None
        game.supply(state, kit.content.invent(need, content), events)
        shown = kit.presenter.tell(seen_by(events, 0), game.view(state, 0))
        if isinstance(need, SpoilsNeed):
            shown += kit.presenter.board(game.view(state, 0))
            for _ in "upgrade", "remove":
                game.apply(state, 0, game.legal(state, 0)[0], None)
            shown += kit.presenter.board(game.view(state, 0))
        if isinstance(need, PairingNeed):
            shown += [
                card_block(card, flavor=card.flavor)
                for card in cast(Arena, state).summoners[1].deck
                if card.answers
            ]
        return shown

    return scene


def _deck(kit: AnyKit, theme: str, content: GameContent) -> list[Block]:
    return kit.content.deck(theme, content).lines


def find_samples(
    settings: Settings, templates: Collection[str], theme: str, save: Save | None = None, *, default: str = ""
) -> dict[str, Sample]:
    """A sample for each template: from the save where it can be, and otherwise from a new game.

    `default` names one of which the user's copy is to be ignored.
    """
    found = {name: Sample(Prompt(name, variables), None) for name, variables in _PARTS.items()}
    content_services = ContentServices(
        settings.model_copy(
            update={"model": OFFLINE, "story": "full" if settings.story == "brief" else settings.story}
        ),
        Store(settings.store_address) if save else None,
        read_pack=read_pack,
    )

    def listen(prompt: Prompt, request: Request[Any] | None) -> None:
        found.setdefault(prompt.template, content.sample(prompt, request))

    content_services.listener, content_services.default_template = listen, default
    content = _Sampler(
        content_services, save.row.seed if save else 0, Payer(save.row.id if save else None), ContentPolicy()
    )
    games = {
        name: name.partition("/")[0] if name.partition("/")[0] in GAMES else "arena" for name in templates
    }
    if save:
        # Imagined, so that playing on shows nothing that the player may not know.
        world = save.kit.game.imagine(save.state, save.people[0], Rng(0))
        theme = save.kit.story.scene(save.view(None)).theme or theme
        wanted = {name for name in templates if "/" not in name or games[name] == save.kit.name}
        _play(save.kit, world, content, wanted, found)
    if "arena/pack" in templates:
        content.stage(
            lambda content: [paragraph(line) for line in draft_pack(content, theme)[0].splitlines()]
        )
    if "theme" in templates:
        content.stage(lambda content: [paragraph(kit_for("arena").content.deck("Random", content).theme)])
    for name in (name for name in templates if name.endswith("/names")):
        content.stage(partial(_deck, kit_for(games[name]), theme))
    for game in dict.fromkeys(games.values()):
        if wanted := {name for name in templates if games[name] == game} - set(found):
            kit = kit_for(game)
            _play(kit, kit.rules.start(Setup(content.seed, themes=(theme,)), content), content, wanted, found)
    return {name: found[name] for name in templates if name in found}


def _play(kit: AnyKit, state: Any, content: _Sampler, wanted: set[str], found: dict[str, Sample]) -> None:
    game, rng = kit.game, Rng.seeded(content.seed, "rehearsal")
    row = GameRow(
        name="sample", game=kit.name, rules_version=0, seed=content.seed, seats=(), snapshot="", decisions=()
    )
    asides = iter(kit.content.sample_moves)
    events: list[Event] = []
    for _ in range(_MAX_STEPS):
        missing = wanted - set(found)
        if not missing:
            return
        actors = game.actors(state)
        if (need := game.need(state)) is not None:
            content.scene = _supplied(kit, game.copy(state))
            game.supply(state, kit.content.invent(need, content), events)
            content.scene = None
        elif actors and actors[0] != 0:
            for move in game.bot(game.level(state, actors[0]) or 1).plan(state, actors[0], rng):
                game.apply(state, actors[0], move, events)
        else:
            _talk(Storyteller(content, Save(row, kit, game.copy(state))), seen_by(events, None))
            events.clear()
            if not actors:
                return
            aside = CONCEDE if missing == {"legacy"} else next(asides, ())
            try:
                game.apply(state, 0, aside, events)
            except IllegalMove:
                for move in game.bot(_LEVEL).plan(state, 0, rng):
                    game.apply(state, 0, move, events)


def _talk(teller: Storyteller, events: list[Event]) -> None:
    if story := teller.narrate(events):
        story.whole()
    with suppress(BadInput):
        teller.say("Your walls look tired.")
    teller.answer(0, "Who attacks first?")
    teller.interpret(0, "send in the biggest thing I have")
