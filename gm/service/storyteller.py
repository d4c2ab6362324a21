"""The story: narration, the rival's talk, and answers to free words. None of it changes a game."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.game import Event, Move, write_move
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.errors import BadInput
from gm.games.blocks import plain
from gm.games.kit import BIG, Moment
from gm.llm.answer import Answer
from gm.llm.request import Prompt, Request
from gm.service.facts import are_worth_telling, best_moments, shortened
from gm.service.notes import TOLD_UP_TO
from gm.service.rulebook import passages
from gm.table.save import Save
from gm.text import YOU, clean

MAX_SPEECH = 300
NO_ANSWER = "I do not know. Ask about one card or word, or read the rules: `rules` lists their topics."
_OF_THE_GOAL = re.compile(r"how (?:to|(?:do|can) (?:i|we|you)) (?:win|play)\W*", re.IGNORECASE)
_OF_THE_SCORE = re.compile(r"(?:who(?: is|['’]?s)|am i) (?:winning|losing|ahead)\W*", re.IGNORECASE)
_LAST_LINES, _JOURNAL = 300, 16
"""Characters of the last story, and entries of the journal, that a model is reminded of."""
_TALK_KEPT = 12
_TALK_TOKENS = 160
_CHRONICLE_TOKENS = 90
_MOVES_OFFERED = 60


class _Length(NamedTuple):
    facts: int
    flavors: int
    sentences: tuple[int, int]
    """For a small moment, and a big one."""


_LENGTHS = {"brief": _Length(6, 0, (1, 2)), "full": _Length(12, 2, (2, 4)), "epic": _Length(24, 5, (3, 6))}
_TOKENS_A_SENTENCE = 60


class MovesAnswer(Answer):
    moves: list[str]


@dataclass(frozen=True, slots=True)
class Telling:
    """A stretch of narration. Iterate over it for the model's text as it grows."""

    content: GameContent
    prompt: Prompt | None
    """None if no model is to be asked."""
    offline: str

    def __iter__(self) -> Iterator[str]:
        """Each item is the whole text so far; the last is final, and never empty."""
        for text in self.content.tell(self.prompt) if self.prompt else [""]:
            yield text or self.offline

    def whole(self) -> str:
        *_, text = self
        return text


class Storyteller:
    def __init__(self, content: GameContent, save: Save) -> None:
        self._content, self._save, self._kit = content, save, save.kit
        self._public = save.view(None)
        self._scene = save.kit.story.scene(self._public)
        content.backdrop = self._scene.backdrop

    def _rng(self, *salt: int | str) -> Rng:
        return Rng.seeded(self._save.row.seed, "story", self._save.row.length, *salt)

    def _background(self) -> dict[str, object]:
        scene = self._scene
        return {
            "game": self._kit.title,
            "theme": scene.theme,
            "rival": scene.rival,
            "rival_theme": scene.rival_theme,
            "manner": scene.rival_manner,
            "setting": scene.setting,
            "chronicle": self._content.recent(scene.chronicle, _CHRONICLE_TOKENS),
            "standing": list(scene.standing),
            "talk": self._content.recent(self._talk(), _TALK_TOKENS),
        }

    def _talk(self) -> list[str]:
        talk: list[str] = json.loads(self._content.recall(f"talk {self._scene.rival}") or "[]")
        return talk

    def narrate(self, public_events: Sequence[Event]) -> Telling | None:
        """Made from an onlooker's events and view alone, so it has no secret to give away."""
        facts, setting = self._kit.story.account(public_events, self._public), self._content.settings.story
        if not are_worth_telling(facts):
            return None
        self._content.remember(TOLD_UP_TO, str(self._save.row.length))
        length, is_big = _LENGTHS[setting], max(fact.weight for fact in facts) >= BIG
        sentences = length.sentences[is_big]
        if (last := facts[-1].moment) and last.kind == "legacy":
            sentences += 1
            variables: dict[str, object] = {
                "title": last.whom,
                "chronicle": list(self._scene.journal[-_JOURNAL:]),
            }
            template, moments = "legacy", [last]
        else:
            kept = shortened(facts, length.facts)
            heaviest = sorted(kept, key=lambda fact: -fact.weight)
            flavors = list(dict.fromkeys(fact.flavor for fact in heaviest if fact.flavor))
            variables = {
                "facts": [fact.text for fact in kept],
                "flavors": flavors[: length.flavors],
                "last": clean(self._content.recall("story") or "", _LAST_LINES),
            }
            # A voice has few lines, so it spends fewer than a model would write.
            template, moments = "narration", best_moments(facts, min(sentences, length.sentences[0] + 1))
        variables = self._background() | variables | {"sentences": sentences}
        prompt = Prompt(template, variables, _TOKENS_A_SENTENCE * sentences)
        return Telling(
            self._content, prompt if is_big or setting != "brief" else None, self._offline(moments)
        )

    def _offline(self, moments: Sequence[Moment]) -> str:
        voice, lines = self._content.live_voice(), []
        said: Counter[str] = Counter(json.loads(self._content.recall("lines said") or "{}"))
        for moment in moments:
            names = _as_told(moment.who), _as_told(moment.whom)
            lines.append(voice.say(moment.kind, *names, self._save.row.seed, said[moment.kind]))
            said[moment.kind] += 1
        self._content.remember("lines said", json.dumps(said))
        return " ".join(lines)

    def say(self, words: str) -> str:
        """The rival's reply, which it will remember."""
        rival = self._scene.rival
        if not rival:
            raise BadInput("There is no opponent here to talk to.")
        words = _speech(words, "Say something: `say your walls look tired`.")
        talk = self._talk()
        lines = self._rng("say").shuffled(self._scene.rival_lines or ("Your move.",))
        prompt = Prompt(
            "say", self._background() | {"words": words, "lines": list(self._scene.rival_lines[:4])}, 80
        )
        remark = "" if talk and self._scene.remark[:40] in talk[-1] else self._scene.remark
        offline = f"{remark} {lines[len(talk) // 2 % len(lines)]}".strip()
        reply = Telling(self._content, prompt, offline).whole().strip('“”"')
        talk += [f"Player: {clean(words, 120)}", f"{rival}: {clean(reply, 120)}"]
        self._content.remember(f"talk {rival}", json.dumps(talk[-_TALK_KEPT:]))
        return f"{rival}: “{reply}”"

    def _screen(self, seat: int) -> str:
        return "\n".join(plain(self._kit.presenter.board(self._save.view(seat))))

    def answer(self, seat: int, question: str) -> list[str]:
        """From the rulebook and the seat's own view. Offline, only what is surely to the point."""
        question = _speech(question, "Ask something: `ask what does trample do?`")
        view = self._save.view(seat)
        notes = self._kit.story.notes(view, question)
        variables = {
            "game": self._kit.title,
            "question": question,
            "rules": [*notes, *passages(self._kit.name, question, 4)],
            "board": self._screen(seat),
        }
        if reply := Telling(self._content, Prompt("question", variables, 160), "").whole():
            return [reply]
        if _OF_THE_GOAL.fullmatch(question):
            return [line.removeprefix("• ") for line in plain(self._kit.presenter.welcome) if line]
        if _OF_THE_SCORE.fullmatch(question) and self._scene.standing:
            return list(self._scene.standing)
        return list(notes[:2]) or passages(self._kit.name, question, 2, exact=True) or [NO_ANSWER]

    def interpret(self, seat: int, line: str) -> list[Move]:
        """The legal moves that the model takes a line to mean. They are only a proposal."""
        view = self._save.view(seat)
        legal = {write_move(move): move for move in self._save.legal(seat)}

        def review(answer: MovesAnswer) -> list[str]:
            return [
                f"“{clean(move, 40)}” is not one of the moves listed"
                for move in answer.moves
                if move not in legal
            ]

        offered = list(legal)[: _MOVES_OFFERED - 1] + list(legal)[_MOVES_OFFERED - 1 :][-1:]
        options = [
            {"move": text, "meaning": self._kit.input.choice(view, legal[text]).label} for text in offered
        ]
        variables = {
            "game": self._kit.title,
            "words": clean(line, MAX_SPEECH),
            "board": self._screen(seat),
            "options": options,
        }
        answer = self._content.ask(Request(Prompt("interpret", variables, 80), MovesAnswer, review))
        return (
            self._kit.input.in_sequence(view, [legal[move] for move in dict.fromkeys(answer.moves)])
            if answer
            else []
        )


def _as_told(name: str) -> str:
    """A voice's lines are in the third person."""
    return "your side" if name == YOU else name


def _speech(words: str, if_empty: str) -> str:
    if not words:
        raise BadInput(if_empty)
    if len(words) > MAX_SPEECH:
        raise BadInput(f"Keep it to {MAX_SPEECH} characters.")
    return words
