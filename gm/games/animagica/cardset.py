"""The card set: one TOML file a clan and one of spells, checked and priced on loading."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from engine.animagica.cards.model import TIERS, Card, Clan
from engine.animagica.cards.pricing import BadCard, priced, read_enchantment
from engine.animagica.cards.vocabulary import OVERPOWERS, Element, Kind, Scope, Trait
from gm.errors import BadInput
from gm.files.finding import listed
from gm.games.animagica.art import WEAPONS, spell_prompt, unit_prompt
from gm.text import clean, listing
from gm.validation import AnyCase, Emoji, Visible, Written, load

PACKAGED = Path(__file__).parent / "cards"
_CLASSIC = Path(__file__).with_name("classic.toml")
NAME_LIMIT = 22
CRY_LIMIT = 40
ROSTER = {
    Kind.MELEE: (4, 4, 4, 3, 3, 3),
    Kind.SHOOTER: (2, 2, 2, 2, 1, 1),
    Kind.SPELLCASTER: (2, 2, 2, 1, 1, 1),
}
"""A clan's units of each type, from tier 1 up (AM-9)."""
SPELLS_EACH = 2

_Words = Annotated[str, Field(max_length=160), Visible]
_Name = Annotated[str, Field(max_length=NAME_LIMIT), Visible]
_Tier = Annotated[int, Field(ge=TIERS[0], le=TIERS[-1])]


class _Unit(Written):
    name: _Name
    emoji: Emoji = ""
    animal: _Words
    kind: Annotated[Kind, AnyCase]
    tier: _Tier
    trait: Annotated[Trait, AnyCase] | None = None
    enchantment: _Words | None = None
    character: _Words
    cry: Annotated[str, Field(max_length=CRY_LIMIT), Visible]
    language: _Name
    look: _Words
    wears: _Words
    weapon: _Words


class _ClanFile(Written):
    name: _Name
    element: Annotated[Element, AnyCase]
    style: _Words
    scenes: list[_Words] = Field(min_length=len(TIERS), max_length=len(TIERS))
    units: list[_Unit]


class _Spell(Written):
    name: _Name
    emoji: Emoji = ""
    element: Annotated[Element, AnyCase]
    tier: _Tier
    scope: Annotated[Scope, AnyCase] = Scope.UNIT
    enchantment: _Words
    character: _Words
    picture: _Words


class _SpellFile(Written):
    spells: list[_Spell]


@dataclass(frozen=True, slots=True)
class Entry:
    card: Card
    art: str
    path: Path


@dataclass(frozen=True, slots=True)
class CardSet:
    clans: tuple[Clan, ...]
    entries: tuple[Entry, ...]

    @property
    def cards(self) -> list[Card]:
        return [entry.card for entry in self.entries]

    def classic_cards(self) -> list[Card]:
        """The set as it was first released. A writer's own files are left as they are."""
        was = tomllib.loads(_CLASSIC.read_text("utf-8"))
        return [
            priced(card._replace(enchantment=read_enchantment(was[card.name])))
            if entry.path.parent == PACKAGED and card.name in was
            else card
            for entry, card in zip(self.entries, self.cards, strict=True)
        ]

    def clan(self, word: str) -> Clan:
        for clan in self.clans:
            if clan.name.casefold() == word.strip().casefold():
                return clan
        names = listing((clan.name for clan in self.clans), "or")
        raise BadInput(f"There is no clan called “{clean(word, 40)}”. Choose {names}.")


def own_folder(home: Path) -> Path:
    return home / "animagica" / "cards"


def load_cards(home: Path | None = None) -> CardSet:
    """The packaged set. A file in the user's folder replaces the one of its name, or adds a clan."""
    own = listed(own_folder(home), ".toml") if home else {}
    clans, entries = [], list[Entry]()
    for stem, path in sorted((listed(PACKAGED, ".toml") | own).items()):
        clan, read = _read(stem, path) if stem in own else _read_packaged(stem, path)
        clans += [clan] if clan else []
        entries += read
    _check_set(clans, entries)
    return CardSet(tuple(clans), tuple(entries))


def _read(stem: str, path: Path) -> tuple[Clan | None, tuple[Entry, ...]]:
    return (None, _read_spells(path)) if stem == "spells" else _read_clan(path)


_read_packaged = lru_cache(_read)


@contextmanager
def _blaming(path: Path, name: str) -> Iterator[None]:
    try:
        yield
    except BadCard as error:
        raise BadInput(f"{path}: {name}: {error}.") from None


def _read_clan(path: Path) -> tuple[Clan | None, tuple[Entry, ...]]:
    """Neutral units belong to no clan (AM-8)."""
    file = load(_ClanFile, path)
    clan = None if file.element is Element.NEUTRAL else Clan(file.name, file.element, file.style)
    entries = []
    for unit in file.units:
        with _blaming(path, unit.name):
            card = _unit_card(unit, file.element, clan.name if clan else "")
        art = unit_prompt(card, unit.look, unit.wears, unit.weapon, file.scenes[unit.tier - 1])
        entries.append(Entry(card, art, path))
    counts = Counter((unit.kind, unit.tier) for unit in file.units)
    for kind, row in ROSTER.items():
        for tier, wanted in zip(TIERS, row, strict=True):
            if (found := counts[kind, tier]) != wanted:
                raise BadInput(f"{path}: tier {tier} needs {wanted} of kind {kind}, and has {found} (AM-9).")
    return clan, tuple(entries)


def _unit_card(unit: _Unit, element: Element, clan: str) -> Card:
    if unit.kind is Kind.SPELL:
        raise BadCard("a unit is melee, shooter or spellcaster; spells go in spells.toml (AM-7)")
    weapons = WEAPONS.get(unit.kind)
    if weapons and not any(weapon in unit.weapon.casefold() for weapon in weapons):
        raise BadCard(f"its weapon must be a kind of {listing(weapons, 'or')} (AM-59)")
    card = Card(
        unit.name,
        unit.kind,
        unit.tier,
        element,
        clan,
        trait=unit.trait,
        enchantment=read_enchantment(unit.enchantment) if unit.enchantment else None,
        animal=unit.animal,
        character=unit.character,
        cry=unit.cry,
        language=unit.language,
        emoji=unit.emoji,
    )
    return priced(card)


def _read_spells(path: Path) -> tuple[Entry, ...]:
    spells, entries = load(_SpellFile, path).spells, []
    for spell in spells:
        with _blaming(path, spell.name):
            card = Card(
                spell.name, Kind.SPELL, spell.tier, spell.element, scope=spell.scope, emoji=spell.emoji
            )
            enchantment = read_enchantment(spell.enchantment)
            card = priced(card._replace(enchantment=enchantment, character=spell.character))
        entries.append(Entry(card, spell_prompt(card, spell.picture), path))
    counts = Counter((spell.element, spell.tier) for spell in spells)
    for element in Element:
        for tier in TIERS:
            if (found := counts[element, tier]) != SPELLS_EACH:
                raise BadInput(
                    f"{path}: tier {tier} needs {SPELLS_EACH} {element} spells, and has {found} (AM-9)."
                )
    return tuple(entries)


def _check_set(clans: list[Clan], entries: list[Entry]) -> None:
    first: dict[str, Entry] = {}
    for entry in entries:
        other = first.setdefault(entry.card.name.casefold(), entry)
        if other is not entry:
            raise BadInput(f"{entry.path}: the name “{entry.card.name}” is also used in {other.path}.")
    for name, count in Counter(clan.name.casefold() for clan in clans).items():
        if count > 1:
            raise BadInput(f"{count} card files hold a clan called “{name}”. Rename or remove one.")
    for element in OVERPOWERS:
        if not any(clan.element is element for clan in clans):
            raise BadInput(f"The card files leave no {element} clan, and a classic game needs one (AM-8).")
