"""Where a game's content and story come from: the model if there is one, and otherwise None."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.game import Content
from gm import metrics
from gm.content.backdrop import Backdrop
from gm.content.ledger import UsageLedger
from gm.content.naming import Naming, Wanted
from gm.content.notices import Notices
from gm.content.policy import ContentPolicy
from gm.content.resources import Resources
from gm.content.voices import Voice, default_voice, load_voice
from gm.errors import BadInput, Failure
from gm.files.finding import slug
from gm.llm.faults import Fault, ModelError
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.store.requests import RequestId
from gm.store.usage import Caps, Payer
from gm.store.users import LOCAL

if TYPE_CHECKING:
    from gm.content.assistant import Assistant
    from gm.content.gallery import Gallery
    from gm.content.inventions import Invention
    from gm.content.library import Library
    from gm.llm.answer import A
    from gm.llm.client import ModelClient
    from gm.llm.request import Prompt, Request
    from gm.llm.templates import Templates

CARRIED = "carried"
"""The folder for the files that came with imports, and the key of the note that names a game's."""
_FIXES = {
    Fault.BAD_ANSWER: "; a larger model does better",
    Fault.CUT_OFF: "; give it a larger context, or choose a model that thinks less",
}


class ContentServices(Resources):
    """One for a process."""

    def for_game(
        self, seed: int, payer: Payer | None = None, policy: ContentPolicy | None = None
    ) -> "GameContent":
        return GameContent(self, seed, payer or Payer(), policy or ContentPolicy())


class GameContent:
    """The content of one game. Offline content must depend only on `seed` and the need."""

    def __init__(
        self, content_services: ContentServices, seed: int, payer: Payer, policy: ContentPolicy
    ) -> None:
        self.content_services, self.seed, self.policy = content_services, seed, policy
        self.imported_content: Sequence[Content] = ()
        """The content of the run that this game was imported from."""
        self.log_length: int | None = None
        """Set while content is made for a save's log. What is asked for then is stored, and paid for once."""
        self.backdrop = Backdrop()
        self.watcher: Watcher | None = None
        """Told how a list that the model is writing comes along."""
        self.assistant: Assistant | None = None
        """Invents in place of the model. The player can read whatever it is asked, and answers."""
        self._payer = payer
        self._notices = Notices(content_services.once, payer.game_id)
        self._given_up = threading.Event()
        self._is_prefetch = False
        self._folder: tuple[Backdrop, Path | None] | None = None

    @property
    def settings(self) -> Settings:
        return self.content_services.settings

    @property
    def home(self) -> Path:
        return self.settings.home

    @property
    def library(self) -> "Library":
        library = self.content_services.library
        return library.with_folder(folder) if (folder := self.folder) else library

    @property
    def templates(self) -> "Templates":
        from gm.llm.templates import Templates

        return Templates(self.home, self.folder, self.content_services.default_template)

    @property
    def folder(self) -> Path | None:
        """Where the game's campaign keeps its own files: those that came with an import, if any did."""
        if self._folder is None or self._folder[0] is not self.backdrop:
            carried = self.recall(CARRIED)
            found = self.home / CARRIED / slug(carried) if carried else self.backdrop.folder(self.home)
            self._folder = self.backdrop, found
        return self._folder[1]

    def name(self, template: str, theme: str, wanted: Sequence[Wanted], *, secret: bool = False) -> Naming:
        """Names from the model, else a pack, else the generator. `secret` ones are not asked of an assistant.

        The template gets `theme`, and `wanted`: a list with `sort`, `brief` and `size`.
        """
        from gm.content.piece_names import name_pieces

        return name_pieces(self, template, theme, wanted, in_chat=bool(self.assistant) and not secret)

    def gallery(self, report: Callable[[str], None]) -> "Gallery":
        """`report` hears of what goes wrong, perhaps from another thread and later."""
        from gm.content.gallery import Gallery

        return Gallery(self.home, self.content_services.painter, self._payer, report)

    @property
    def voice_name(self) -> str | None:
        return self.policy.voice or self.backdrop.voice or self.settings.voice

    def voice(self) -> Voice:
        return load_voice(self.home, self.voice_name, self.folder)

    def live_voice(self) -> Voice:
        """A voice file that breaks in mid-game must not stop the game."""
        try:
            return self.voice()
        except BadInput as problem:
            self.warn(f"{problem} The default voice is used instead.")
            return default_voice()

    def variables(self, own: Mapping[str, Any]) -> dict[str, Any]:
        """A template's own variables, and those that every template has."""
        language = self.settings.language
        shared = {"voice": self.live_voice().prose, "language": language, "rating": self.policy.rating}
        return {**shared, "lore": self.backdrop.lore_for(own), **own}

    def render(self, template: str, own: Mapping[str, Any]) -> str:
        return self.templates.render(template, self.variables(own), self.warn)

    def warn(self, notice: str, topic: str = "") -> None:
        """Tell the player, once for each topic."""
        self._notices.add(notice, topic or notice)

    def remark(self, notice: str) -> None:
        """Tell the player, however often."""
        self._notices.add(notice, None)

    def notices(self) -> list[str]:
        return self._notices.take()

    def recall(self, key: str) -> str | None:
        store, game_id = self.content_services.store, self._payer.game_id
        return store.games.note(game_id, key) if store and game_id else None

    def remember(self, key: str, value: str) -> None:
        if self.content_services.store and self._payer.game_id:
            self.content_services.store.games.set_note(self._payer.game_id, key, value)

    def recent(self, facts: Sequence[str], tokens: int) -> list[str]:
        """As many of the latest facts as fit in a number of tokens."""
        if not self.content_services.has_model:
            return list(facts[-4:])
        from gm.llm.client import recent

        return recent(facts, tokens)

    def ask(self, request: "Request[A]") -> "A | None":
        """The model's answer, or as much of it as is sound. None if there is no model, or it failed."""
        if self.content_services.listener:
            self.content_services.listener(request.prompt, request)
        if self.assistant:
            return self.assistant.ask(request)
        if not self.content_services.has_model:
            return None
        invention = self._invent(request)
        if invention.error:
            self._report(invention.error)
        return invention.answer

    def together(self) -> AbstractContextManager[None]:
        """An assistant is asked for all of these at once, as each request costs the player a wait."""
        return self.assistant.gathering() if self.assistant else nullcontext()

    def tell(self, prompt: "Prompt") -> Iterator[str]:
        """The model's prose as it grows. It ends with "" if there is no model, or it failed."""
        if self.content_services.listener:
            self.content_services.listener(prompt, None)
        try:
            if self.content_services.has_model:
                yield from self._client().tell(prompt)
                return
        except ModelError as error:
            self._report(error)
        yield ""

    def ahead(self, key: str, work: Callable[[], object]) -> None:
        """Do `work` in the background, once for each key, so that its answers are ready when asked for."""

        def quietly() -> None:
            with suppress(Failure):  # it is met again, and reported, when the content is needed
                work()

        if self.content_services.once.is_new(self._payer.game_id, "prefetch", key):
            self._is_prefetch = True
            threading.Thread(target=quietly, name="prefetch", daemon=True).start()

    def give_up(self) -> None:
        """From any thread: drop what the model is doing here, so that neither it nor a worker stays busy."""
        self._given_up.set()

    def _invent(self, request: "Request[A]") -> "Invention[A]":
        from gm.content.inventions import ask_model
        from gm.content.requests import RequestWorker, key_of

        store, game_id = self.content_services.store, self._payer.game_id
        if not (store and game_id and (key := key_of(request, self.log_length))):
            return ask_model(self._client(), request)
        worker = RequestWorker(requests=store.requests, client=self._client(), is_prefetch=self._is_prefetch)
        return worker.answer(RequestId(game_id, key), request)

    def _client(self) -> "ModelClient":
        from gm.llm.client import ModelClient

        shared = self.content_services
        assert shared.store is not None
        return ModelClient(
            model=shared.model,
            ledger=UsageLedger(
                usage=shared.store.usage,
                exchanges=shared.store.exchanges,
                player=self._payer,
                caps=Caps(game=shared.caps.game) if self._payer.member == LOCAL else shared.caps,
                model=shared.settings.model,
            ),
            render=self.render,
            given_up=self._given_up,
            blocked=self.policy.blocklist,
            watcher=self.watcher,
        )

    def _report(self, error: ModelError) -> None:
        if error.fault is not Fault.GIVEN_UP:
            metrics.count("model_faults", error.fault.name.lower())
            model, fix = self.settings.model, _FIXES.get(error.fault, "")
            notice = f"The model ({model}) fell short: {error}{fix}. Offline content fills in."
            self.warn(notice, error.fault.name)
