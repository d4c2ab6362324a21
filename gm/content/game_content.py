"""Where a game's content and story come from: the model if there is one, and otherwise None."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.game import Content
from gm.content.naming import Naming, Wanted
from gm.content.policy import ContentPolicy
from gm.content.voices import Voice, default_voice, load_voice
from gm.errors import BadInput, Failure
from gm.llm.answer import A
from gm.llm.faults import Fault, ModelError
from gm.llm.request import Prompt, Request, Watcher
from gm.settings import OFFLINE, Settings
from gm.store.store import Store
from gm.store.usage import CapReached, Caps, Payer

if TYPE_CHECKING:
    from gm.content.library import Library, Pack
    from gm.llm.client import ModelClient
    from gm.llm.model import Model
    from gm.llm.templates import Templates

_NOTICES_REMEMBERED = 10_000
_FIXES = {
    Fault.BAD_ANSWER: "; a larger model does better",
    Fault.CUT_OFF: "; give it a larger context, or choose a model that thinks less",
}


class ContentServices:
    """What all of a process's games share. Whatever serves only a model is imported on first use."""

    def __init__(self, settings: Settings, store: Store | None, caps: Caps | None = None) -> None:
        """Without a store it is offline."""
        self.settings, self.store = settings, store
        self.caps = replace(caps or Caps(), game=settings.token_budget)
        self.has_model = settings.model != OFFLINE and store is not None
        self.listener: Callable[[Prompt, Request[Any] | None], None] | None = None
        """Hears of everything that a model would be asked, for the writers' tools."""
        self._lock = threading.Lock()
        self._model: Model | None = None
        self._told: dict[tuple[int | None, str], None] = {}
        self._busy: dict[tuple[int | None, str], Future[None]] = {}

    def for_game(
        self, seed: int, payer: Payer | None = None, policy: ContentPolicy | None = None
    ) -> "GameContent":
        return GameContent(self, seed, payer or Payer(), policy or ContentPolicy())

    @cached_property
    def library(self) -> "Library":
        from gm.content.library import Library

        return Library(self.settings.home)

    @cached_property
    def templates(self) -> "Templates":
        from gm.llm.templates import Templates

        return Templates(self.settings.home)

    @property
    def model(self) -> "Model":
        from gm.llm.model import Model

        assert self.store is not None
        with self._lock:
            self._model = self._model or Model(self.settings.endpoint, self.settings.timeout, self.store)
            return self._model

    def is_news(self, game_id: int | None, topic: str) -> bool:
        with self._lock:
            if (game_id, topic) in self._told:
                return False
            if len(self._told) >= _NOTICES_REMEMBERED:
                del self._told[next(iter(self._told))]
            self._told[game_id, topic] = None
            return True

    @contextmanager
    def alone(self, game_id: int | None, key: str) -> Iterator[None]:
        """Wait for whoever is making the same thing, such as a prefetch."""
        mine: Future[None] = Future()
        while (other := self._busy.setdefault((game_id, key), mine)) is not mine:
            other.result()
        try:
            yield
        finally:
            del self._busy[game_id, key]
            mine.set_result(None)


@dataclass(frozen=True, slots=True)
class _Ledger:
    store: Store
    payer: Payer
    caps: Caps
    model: str

    @property
    def player(self) -> Payer:
        return self.payer

    def reserve(self, task: str, retry: bool, tokens: int) -> int:
        try:
            return self.store.usage.reserve(self.payer, self.caps, task, self.model, retry, tokens)
        except CapReached as cap:
            raise ModelError(str(cap), Fault.CAPPED) from None

    def settle(self, id: int, input_tokens: int | None, output_tokens: int | None, charged: int) -> None:
        self.store.usage.settle(id, input_tokens, output_tokens, charged)


class GameContent:
    """The content of one game. Offline content must depend only on `seed` and the need."""

    def __init__(
        self, content_services: ContentServices, seed: int, payer: Payer, policy: ContentPolicy
    ) -> None:
        self.content_services, self.seed, self.policy = content_services, seed, policy
        self.imported_content: Sequence[Content] = ()
        """The content of the run that this game was imported from."""
        self.campaign_voice: str | None = None
        self.watcher: Watcher | None = None
        """Told how a list that the model is writing comes along."""
        self._given_up = threading.Event()
        self._payer = payer
        self._notices: list[tuple[str | None, str]] = []

    @property
    def home(self) -> Path:
        return self.content_services.settings.home

    @property
    def library(self) -> "Library":
        return self.content_services.library

    def pack(self, theme: str) -> "Pack | None":
        try:
            return self.library.pack(theme)
        except BadInput as problem:
            self.warn(f"This theme's pack is broken, so it is not used. {problem}")
            return None

    def voice(self) -> Voice:
        return load_voice(
            self.home, self.policy.voice or self.campaign_voice or self.content_services.settings.voice
        )

    def live_voice(self) -> Voice:
        """A voice file that breaks in mid-game must not stop the game."""
        try:
            return self.voice()
        except BadInput as problem:
            self.warn(f"{problem} The default voice is used instead.")
            return default_voice()

    def warn(self, notice: str, topic: str = "") -> None:
        """Tell the player, once for each topic."""
        self._notices.append((topic or notice, notice))

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return [text for topic, text in notices if topic is None or self._is_news(topic)]

    def remark(self, notice: str) -> None:
        """Tell the player, however often."""
        self._notices.append((None, notice))

    def _is_news(self, topic: str) -> bool:
        return self.content_services.is_news(self._payer.game_id, topic)

    def recall(self, key: str) -> str | None:
        store, game_id = self.content_services.store, self._payer.game_id
        return store.games.note(game_id, key) if store and game_id else None

    def remember(self, key: str, value: str) -> None:
        if self.content_services.store and self._payer.game_id:
            self.content_services.store.games.set_note(self._payer.game_id, key, value)

    def variables(self, own: Mapping[str, Any]) -> dict[str, Any]:
        """A template's own variables, and those that every template has."""
        language = self.content_services.settings.language
        return {"voice": self.live_voice().prose, "language": language, "rating": self.policy.rating, **own}

    def _client(self) -> "ModelClient":
        from gm.llm.client import ModelClient

        shop = self.content_services
        assert shop.store is not None
        ledger = _Ledger(shop.store, self._payer, shop.caps, shop.settings.model)

        def render(name: str, variables: Mapping[str, Any]) -> str:
            return shop.templates.render(name, self.variables(variables), self.warn)

        return ModelClient(
            model=shop.model,
            ledger=ledger,
            render=render,
            given_up=self._given_up,
            blocked=self.policy.blocklist,
            watcher=self.watcher,
        )

    def give_up(self) -> None:
        """From any thread: drop what the model is doing here, so that neither it nor a worker stays busy."""
        self._given_up.set()

    def _failed(self, cause: str, fault: Fault) -> None:
        if fault is not Fault.GIVEN_UP:
            model, fix = self.content_services.settings.model, _FIXES.get(fault, "")
            self.warn(f"The model ({model}) fell short: {cause}{fix}. Offline content fills in.", fault.name)

    def ask(self, request: Request[A]) -> A | None:
        """The model's answer, or as much of it as is sound. None if there is no model, or it failed."""
        if self.content_services.listener:
            self.content_services.listener(request.prompt, request)
        if not self.content_services.has_model:
            return None
        if request.key is None or self._payer.game_id is None:
            return self._answer(request)
        with self.content_services.alone(self._payer.game_id, request.key):
            if stored := self.recall(request.key):
                if cause := self.recall(f"{request.key}: fault"):
                    self._failed(cause, Fault.BAD_ANSWER)
                return request.schema.model_validate_json(stored)
            if answer := self._answer(request):
                self.remember(request.key, answer.model_dump_json(by_alias=True))
            return answer

    def _answer(self, request: Request[A]) -> A | None:
        from gm.llm.client import PartlyAnswered

        try:
            return self._client().answer(request)
        except ModelError as error:
            self._failed(str(error), error.fault)
            if not isinstance(error, PartlyAnswered):
                return None
            if request.key:  # a prefetch has nobody to tell
                self.remember(f"{request.key}: fault", str(error))
            kept: A = error.answer
            return kept

    def tell(self, prompt: Prompt) -> Iterator[str]:
        """The model's prose as it grows. It ends with "" if there is no model, or it failed."""
        if self.content_services.listener:
            self.content_services.listener(prompt, None)
        try:
            if self.content_services.has_model:
                yield from self._client().tell(prompt)
                return
        except ModelError as error:
            self._failed(str(error), error.fault)
        yield ""

    def recent(self, facts: Sequence[str], tokens: int) -> list[str]:
        """As many of the latest facts as fit in a number of tokens."""
        if not self.content_services.has_model:
            return list(facts[-4:])
        from gm.llm.client import recent

        return recent(facts, tokens)

    def ahead(self, key: str, work: Callable[[], object]) -> None:
        """Do `work` in the background, once for each key, so that its answers are ready when asked for."""

        def quietly() -> None:
            try:
                work()
            except Failure:
                return  # it is met again, and reported, when the content is needed

        if self._is_news(f"prefetch {key}"):
            threading.Thread(target=quietly, name="prefetch", daemon=True).start()

    def name(self, template: str, theme: str, wanted: Sequence[Wanted]) -> Naming:
        """Names from the model, else a pack, else the generator.

        The template gets `theme`, and `wanted`: a list with `sort`, `request` and `size`.
        """
        from gm.content.piece_names import name_pieces

        return name_pieces(self, template, theme, wanted)
