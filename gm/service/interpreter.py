"""Understanding one action: a command that shows something, or moves to make."""

from collections.abc import Sequence

from engine.game import CONCEDE, IllegalMove, Move, write_move
from gm import pool
from gm.errors import BadInput, NotUnderstood, Stale
from gm.games.blocks import Block, Inline, Spans, bold, joined, paragraph, typing_advice
from gm.service.actions import MAX_LINE, Action
from gm.service.commands import Proposed, command_asked_for, commands_of, read_command
from gm.service.help import help_screen, usage_table
from gm.service.notes import Notes
from gm.service.policy import hint_refusal
from gm.service.presenting import choice_id, offered
from gm.service.rulebook import look_up
from gm.service.storyteller import Storyteller
from gm.service.updates import Reply
from gm.table.post_mortem import post_mortem
from gm.table.save import Report, Save
from gm.table.table import Table
from gm.text import clean

_TAKE_WORDS = ("rules", "ask", "say", "help")
_LOG_ENTRIES = 24


class Interpreter:
    """One seat's one action."""

    def __init__(self, table: Table, notes: Notes, save: Save, seat: int, action: Action) -> None:
        self._table, self._notes, self._save, self._seat, self._action = table, notes, save, seat, action
        self._kit, self._view = save.kit, save.view(seat)
        self.content = table.content_for(save.row, seat)

    def run(self) -> Report | Reply:
        """A report if the game has changed. A refusal changes nothing, and raises `BadInput`."""
        action, proposal = self._action, self._notes.take_proposal(self._save, self._seat)
        if action.choice is not None:
            return self._choose(action.choice)
        if len(action.line) > MAX_LINE:
            raise BadInput(f"A line takes at most {MAX_LINE:,} characters.")
        line = clean(action.line)
        word, rest = read_command(line)
        if proposal and not rest and word in ("y", "yes"):
            return self._play(proposal)
        if proposal and not rest and word in ("n", "no"):
            return Reply(command="no", blocks=(paragraph("Nothing was done."),))
        if self._kit.input.claims(self._view, line):
            return self._move(line)
        if word in self._kit.presenter.commands:
            return self._look(word, rest)
        if word in commands_of(self._kit) and (not rest or word in _TAKE_WORDS):
            return self._command(word, rest)
        return self._command("ask", line) if line.endswith("?") else self._move(line)

    def _look(self, word: str, rest: str) -> Reply:
        command, onward = self._kit.presenter.commands[word], None
        if pages := command.pages:
            rest = rest or pages[self._notes.next_page(self._save, self._seat) % len(pages)]
            onward = f"{word} {pages[(pages.index(rest) + 1) % len(pages)]}" if rest in pages else None
        return Reply(command=word, blocks=tuple(command.show(self._view, rest)), next_page=onward)

    def _command(self, word: str, rest: str) -> Report | Reply:
        table, save, seat, kit = self._table, self._save, self._seat, self._kit
        blocks: Sequence[Block]
        match word:
            case "concede":
                return self._play([CONCEDE])
            case "undo":
                return table.undo(save.row.name, seat, self._action.decision)
            case "finish":
                return table.finish(save.row.name, seat, self._action.decision)
            case "why":
                blocks = self._post_mortem()
            case "quit" | "board":
                blocks = ()  # every update holds the board
            case "log":
                events = table.events(save, seat, save.row.length - _LOG_ENTRIES)
                blocks = kit.presenter.tell(events, self._view) or [paragraph("Nothing has happened yet.")]
            case "hint":
                blocks = self._hint()
            case "say":
                blocks = [paragraph(self._storyteller.say(rest), "italic")]
            case "ask" if not table.content_services.has_model and (command := command_asked_for(rest)):
                return self._command(command, "")
            case "ask":
                blocks = [paragraph(text, label="•") for text in self._storyteller.answer(seat, rest)]
            case "usage":
                blocks = usage_table(table.store.usage.totals(game_id=save.row.id))
            case _:
                blocks = look_up(kit.name, rest) if word == "rules" or rest else help_screen(kit)
        return Reply(command=word, blocks=tuple(blocks))

    def _hint(self) -> list[Block]:
        if refusal := hint_refusal(self._save):
            raise BadInput(refusal)
        plan, reason = self._table.hint(self._save, self._seat)
        return [paragraph(bold(self._describe(plan)), label="Hint:"), paragraph(reason, depth=3)]

    def _post_mortem(self) -> list[Block]:
        save, games, coach = self._save, self._table.store.games, self._kit.coach
        if coach is None or save.row.rules_version < self._kit.game.rules_version:
            raise BadInput("This game began under older rules, so its matches cannot be played again.")
        return pool.run(post_mortem, save.row, games.opening(save.row), games.log(save.row), self._seat)

    def _choose(self, choice: str) -> Report:
        legal, extras = offered(self._save, self._seat)
        if not (moves := [move for move in (*legal, *extras) if choice_id(move) == choice][:1]):
            raise Stale
        return self._play(moves)

    def _move(self, line: str) -> Report:
        """Code reads the line first. Only a line that it makes nothing of goes to the model."""
        self._save.check_decision(self._seat, self._action.decision)
        try:
            moves = self._kit.input.parse(self._view, line)
        except NotUnderstood as error:
            raise self._proposal_for(line) or error from None
        try:
            return self._play(moves)
        except Stale:
            raise
        except BadInput as error:
            verbs = {usage.split()[0] for usage in self._kit.input.move_help}
            verbs |= {str(move[0]) for move in self._save.legal(self._seat)}
            is_known = moves and moves[0] and moves[0][0] in verbs
            raise (None if is_known else self._proposal_for(line)) or error from None

    def _proposal_for(self, line: str) -> Proposed | None:
        if (
            not self._table.content_services.has_model
            or " " not in line
            or self._seat not in self._save.awaited
        ):
            return None
        if not (moves := self._storyteller.interpret(self._seat, line)):
            return None
        try:
            words = self._describe(moves)
        except IllegalMove:
            return None
        self._notes.propose(self._save, self._seat, moves)
        return Proposed(words)

    def _describe(self, moves: Sequence[Move]) -> Spans:
        """Moves in words, and how to type the first: numbers may shift after it. Raises `IllegalMove`."""
        game, seat, words = self._kit.game, self._seat, list[Inline]()
        state = game.copy(self._save.state)
        for move in moves:
            label, typed = self._kit.input.choice(game.view(state, seat), move).label, write_move(move)
            words.append(
                label if words or label.casefold() == typed else (label, typing_advice(f" (`{typed}`)"))
            )
            game.apply(state, seat, move, None)
        return joined(" → ", words)

    def _play(self, moves: Sequence[Move]) -> Report:
        # The moves were read from this view, so they are for its decision even if the action names none.
        decision = (
            self._save.row.decisions[self._seat] if self._action.decision is None else self._action.decision
        )
        return self._table.play(self._save, self._seat, moves, decision)

    @property
    def _storyteller(self) -> Storyteller:
        return Storyteller(self.content, self._save)
