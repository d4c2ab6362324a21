"""The log: every event as a line, with its arithmetic."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from engine.arena import events as e
from engine.arena.cards.wording import keyword_text, terrain_text
from engine.arena.match.state import FORTRESS, fortress_defense
from engine.arena.view import View
from engine.game import Event
from engine.numerals import signed
from gm.games.arena.faces import card_name, card_summary, deck_lines
from gm.text import YOU, heading, listing, plural, wrap

_VERBS = {
    "attack": "hits", "effect": "blasts", "trample": "tramples", "cleave": "cleaves", "thorns": "pricks",
    "poison": "gnaws at", "collapse": "crushes",
}  # fmt: skip
_FATES = {
    "destroyed": "is destroyed",
    "stunned": "is stunned",
    "stolen": "changes sides",
    "transformed": "is transformed",
    "returned": "is sent back to the hand",
    "sacrificed": "is sacrificed",
    "unmoved": "has too much Health to be affected",
}


def arithmetic(hit: e.Hit) -> str:
    """Such as "6 − 2 Defense + 2 Ash Flats = 6"."""
    steps = "".join(f" {'+' if term.value > 0 else '−'} {abs(term.value)} {term.label}" for term in hit.terms)
    start = f"{hit.start} spare" if hit.cause == "trample" else str(hit.start)
    return f"{start}{steps} = {hit.damage}" if steps else start


@dataclass(frozen=True, slots=True)
class Teller:
    seat: int | None
    names: tuple[str, str]
    taunts: tuple[str, ...] = ()

    @classmethod
    def before(cls, events: Sequence[Event], view: View) -> "Teller":
        """With the names of the match that these events began in, which the view may have left behind."""
        ended = next((event for event in events if isinstance(event, e.MatchEnded)), None)
        if ended:
            return cls(view.seat, ended.names)
        return cls(view.seat, view.names, view.rival.lines if view.rival else ())

    def tell(self, events: Sequence[Event]) -> list[Text]:
        lines: list[Text] = []
        for place, event in enumerate(events):
            before, after = events[place - 1] if place else None, events[place + 1 : place + 2]
            if _is_kill(before, event):
                continue
            killed = any(_is_kill(event, death) for death in after)
            sentence = self._hit(event, killed) if isinstance(event, e.Hit) else self._deed(event)
            lines += wrap(sentence, 6, "  ") if sentence else self._announcement(event)
        return lines

    def owner(self, seat: int) -> str:
        return "you" if seat == self.seat or self.names[seat] == YOU else self.names[seat]

    def called(self, who: e.Who) -> str:
        if who.id != FORTRESS or who.seat is None:
            return who.name
        if (owner := self.owner(who.seat)) == "you":
            return "your fortress"
        return f"the fortress of {owner}" if self.seat is None else "their fortress"

    def _name(self, who: e.Who) -> Text:
        style = "bold" if who.seat is None else "green" if who.seat == (self.seat or 0) else "red"
        tag = f" {who.id}" if who.id and who.id not in (FORTRESS, who.name) else ""
        return Text.assemble((self.called(who), style), (tag, "dim"))

    def _hit(self, hit: e.Hit, killed: bool) -> Text:
        kind = f" {hit.damage_type}" if hit.cause == "effect" and not hit.terms else ""
        outcome = Text("destroyed", "bold") if killed else Text(f"{hit.left} left")
        source, target = self._name(hit.source), self._name(hit.target)
        return Text.assemble(
            source, f" {_VERBS[hit.cause]} ", target, f": {arithmetic(hit)}{kind}, ", outcome
        )

    def _deed(self, event: Event) -> Text | None:
        """What happens on the field."""
        name = self._name
        match event:
            case e.Healed(source, target, amount, health):
                whom = Text("itself") if source == target else name(target)
                return Text.assemble(name(source), " heals ", whom, f" by {amount}, to {health}")
            case e.StatChanged(source, target, stat, change, value):
                cause = "" if source == target else f" ({source.name})"
                return Text.assemble(name(target), f": {signed(change)} {stat.title()}, now {value}{cause}")
            case e.Granted(_, target, ability):
                return Text.assemble(name(target), f" gains {keyword_text(ability)}")
            case e.Befell(source, target, fate):
                return Text.assemble(name(target), f" {_FATES[fate]} ({source.name})")
            case e.Poisoned(target, poison):
                return Text.assemble(name(target), f" is poisoned: {poison} a battle")
            case e.Skipped(unit):
                return Text.assemble(name(unit), " is stunned, and does not attack")
            case e.Arrived(pieces, summoner) if summoner:
                return Text.assemble(name(summoner), " brings ", Text(", ").join(map(name, pieces)))
            case e.Expired(building):
                return Text.assemble(name(building), " fades away")
            case e.ManaGained(source, amount, mana) if source != "income":
                return Text(f"{source}: {signed(amount)} mana, now {mana}", "cyan")
        return None

    def _announcement(self, event: Event) -> list[Text]:
        match event:
            case e.CardPlayed(seat, card, _, target):
                mine = seat == self.seat
                who = "You play" if self.owner(seat) == "you" else f"{self.names[seat]} plays"
                line = Text.assemble(
                    f"{who} ", (card_name(card), "bold green" if seat == (self.seat or 0) else "bold red")
                )
                line.append_text(Text.assemble(" on ", self._name(target)) if target else Text())
                return wrap(line.append("." if mine else f": {card_summary(card)}", "dim"), 6, "")
            case e.PhaseEnded(seat, 0) if seat != self.seat:
                return [Text(f"{self.names[seat]} holds back.")] if self.owner(seat) != "you" else []
            case e.BattleBegan(turn):
                return [heading(f"Battle {turn}")]
            case e.BattleEnded():
                return wrap(Text(self._summary(event), "bold"), 4, "  ") + self._taunt(event)
            case e.DeckDealt(theme, cards):
                return [heading(f"Your deck: {theme}"[:70], "bold green"), *deck_lines(cards)]
            case e.MatchBegan():
                return self._introduction(event)
            case e.MatchEnded():
                return self._verdict(event)
            case e.DeckChanged(before, after):
                old, new = before and card_name(before), after and card_name(after)
                if old and new:
                    return wrap(f"{old} becomes {new}.")
                return wrap(f"{old} leaves your deck." if old else f"{new} joins your deck.")
        return []

    def _summary(self, battle: e.BattleEnded) -> str:
        parts = []
        for seat in self.seat or 0, 1 - (self.seat or 0):
            before, after = battle.fortresses_before[seat], battle.fortresses[seat]
            hp = f"{before} → {after}" if before != after else str(after)
            owner = self.owner(seat)
            parts.append(
                f"{'You' if owner == 'you' else owner}: {hp} HP, {plural(battle.units[seat], 'unit')}."
            )
        return " ".join(parts)

    def _taunt(self, battle: e.BattleEnded) -> list[Text]:
        """A new one each time that the player's fortress drops to the next Defense."""
        before, after = fortress_defense(battle.fortresses_before[0]), fortress_defense(battle.fortresses[0])
        if not self.taunts or after <= before:
            return []
        return wrap(Text(f"{self.names[1]}: “{self.taunts[after // 2 % len(self.taunts)]}”", "italic"), 2)

    def _introduction(self, match: e.MatchBegan) -> list[Text]:
        terrain, foe = match.terrain, 1 - (self.seat or 0)
        lines = [Text(), heading(f"Match {match.number}{': the boss' if match.boss else ''}", "bold magenta")]
        lines += wrap(
            Text.assemble("Terrain: ", (terrain.name, "bold"), ". ", (terrain.flavor, "italic")), 2, ""
        )
        lines += wrap(terrain_text(terrain), 2)
        lines += wrap(
            Text.assemble("Opponent: ", (match.names[foe], "bold red"), f", with {match.themes[foe]}."), 2, ""
        )
        if match.greeting:
            lines += wrap(Text(f"“{match.greeting}”", "italic"), 2)
        if match.boast:
            lines += wrap(Text(f"Beware: {match.boast}", "yellow"), 2)
        if match.learned:
            lines += wrap(
                Text(f"Word of your {listing(map(habit_words, match.learned))} has spread.", "yellow"), 2
            )
        return lines

    def _verdict(self, end: e.MatchEnded) -> list[Text]:
        if end.winner is None:
            title, style = "A draw", "bold"
        elif self.seat is None and YOU not in end.names:
            title, style = f"{end.names[end.winner]} wins", "bold"
        else:
            title, style = (
                ("Victory", "bold green") if end.winner == (self.seat or 0) else ("Defeat", "bold red")
            )
        lines = [
            heading(
                f"{title}, {'by concession' if end.conceded else 'in ' + plural(end.turns, 'turn')}", style
            )
        ]
        if end.last_words:
            lines += wrap(Text(f"{end.names[1]}: “{end.last_words}”", "italic"), 2)
        if end.last_chance:
            lines += wrap(Text("Two losses in a row: one more ends your campaign.", "bold yellow"), 2)
        return lines


def habit_words(habit: str) -> str:
    return habit if habit in ("swarms", "giants", "buildings", "direct damage") else f"{habit} damage"


def _is_kill(first: Event | None, second: Event) -> bool:
    """A hit and the death that it causes share a line."""
    if not (isinstance(first, e.Hit) and isinstance(second, e.Befell)):
        return False
    return second.fate == "destroyed" and first.target == second.target
