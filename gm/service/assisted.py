"""The service for a chat assistant, which invents and narrates in place of a model of ours."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from gm.content.assistant import Assistant, Offer, OpenRequest, Unanswered, request_id
from gm.content.game_content import GameContent
from gm.errors import BadInput
from gm.service.actions import Action, NewGame
from gm.service.facts import are_worth_telling, shortened
from gm.service.games import GameService
from gm.service.policy import Limits, seat_of
from gm.service.updates import Update
from gm.service.users import User
from gm.settings import OFFLINE, Settings
from gm.table.save import Save
from gm.text import clean

__all__ = ["AssistedService", "Offer", "OpenRequest", "Turn"]

_FACTS = 12


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    update: Update
    request: OpenRequest | None
    facts: tuple[str, ...]
    """What an onlooker saw happen, if it is worth telling."""
    background: tuple[str, ...]
    """The story so far, for a chat that has not followed it."""
    render: Callable[[str, Mapping[str, object]], str]
    """A template's text, in the game's voice and from its campaign's own copy, if it has one."""
    is_same_phase: bool = False
    """True after a move within a phase, when `Screens.recap` is board enough."""


class AssistedService(GameService):
    """Nothing goes on in the background: each call ends when the player or the assistant has to answer."""

    def __init__(self, settings: Settings, limits: Limits | None = None) -> None:
        offline = settings.model_copy(update={"model": OFFLINE, "image_model": OFFLINE})
        super().__init__(offline, limits, in_background=False)

    def begin(self, user: User, new: NewGame) -> Turn:
        """Unranked, since the player can read what is invented, and have a say in it."""
        update = self.start(user, replace(new, ranked=False))
        return self._settle(user, self._table.load(update.save), update, untold=0)

    def play(self, user: User, game: str, line: str) -> Turn:
        seat_of(user, before := self._table.load(game))
        untold, phase = self._notes.first_untold(before), before.kit.game.phase(before.state)
        try:
            update, after = self._act(user, before, Action(line=line))
        except BadInput as refusal:
            if before.waits_for_host:
                refusal.args = (f"{refusal} The game waits for an invention: the line `board` asks again.",)
            raise
        is_same_phase = not (update.reply or update.waiting) and update.phase == phase
        return replace(self._settle(user, after, update, untold), is_same_phase=is_same_phase)

    def invent(self, user: User, game: str, offer: Offer) -> Turn:
        seat = seat_of(user, save := self._table.load(game))
        if not save.waits_for_host or offer.request != request_id(save.row.length):
            name = clean(offer.request, 40)
            raise BadInput(f"“{name}” is not an open request. The line `board` shows where the game stands.")
        update = self._presenter.update(save, seat, save.row.revision)
        return self._settle(user, save, update, self._notes.first_untold(save), offer)

    def render(self, template: str, variables: Mapping[str, object]) -> str:
        """A template's text, outside any game."""
        return self._table.content_services.for_game(0).render(template, variables)

    def _settle(self, user: User, save: Save, first: Update, untold: int, offer: Offer | None = None) -> Turn:
        """`first` is of that save. `untold` is where in the log the facts begin."""
        update, since = first, first.revision if first.since is None else first.since
        with self._table.faults_as_damage(save):
            request = self._advance(save, offer) if first.waiting else None
            if first.waiting and (save := self._table.load(first.save)).row.revision != first.revision:
                update = self._presenter.update(save, seat_of(user, save), since)
                notices = tuple(dict.fromkeys((*first.notices, *update.notices)))
                update = replace(update, reply=first.reply, notices=notices)
            story, public = save.kit.story, save.view(None)
            facts = story.account(self._table.events(save, None, untold), public)
            told = shortened(facts, _FACTS) if are_worth_telling(facts) else []
            scene = story.scene(public)
        background = (f"{update.title}, as {scene.theme}: {update.summary}.", *scene.chronicle)
        if scene.rival_manner and not request:  # or the last rival may still stand in for the next
            background += (f"How {scene.rival} talks: {scene.rival_manner}",)
        content = self._table.content_for(save.row)
        content.backdrop = scene.backdrop
        return Turn(
            update=update,
            request=request,
            facts=tuple(fact.text for fact in told),
            background=background,
            render=content.render,
        )

    def _advance(self, save: Save, offer: Offer | None) -> OpenRequest | None:
        """A game that began elsewhere may be ranked, or between people. There the library invents."""

        def assistant(now: Save, content: GameContent) -> Assistant:
            return Assistant(self._store, now.row.id, now.row.length, offer, content.render)

        is_assisted = not save.row.ranked and len(save.people) == 1
        try:
            self._jobs.announce(
                self._table.advance(save.row.name, assistant=assistant if is_assisted else None)
            )
        except Unanswered as unanswered:
            return unanswered.request
        return None
