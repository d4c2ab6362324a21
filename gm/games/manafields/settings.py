"""A theme's names for the races, pieces and spells: from a setting file, or else invented."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, field_validator

from engine.manafields.events import SettingMade, Unnamed
from engine.manafields.state import Hero, Setting, Title
from engine.rng import Rng
from gm import validation
from gm.content.naming import Named, Naming, Wanted
from gm.files.finding import layered, slug
from gm.text import clean, listing

if TYPE_CHECKING:
    from gm.content.game_content import GameContent

DEFAULT_THEME = "Cyber"
TEMPLATE = "manafields/names"
MAX_NAME = 32

# The briefs give no numbers, which a user's config may change.
WANTED = {
    "red": Wanted("faction", "a fiery, aggressive faction that wears its enemies down"),
    "blue": Wanted("faction", "a resourceful faction that is never short of power"),
    "green": Wanted("faction", "a hardy faction that keeps healing"),
    "ranger": Wanted("creature", "a light shooter that advances by itself", 0),
    "tower": Wanted("structure", "a sturdy tower that holds ground and shoots"),
    "bombarder": Wanted("creature", "artillery that lobs bombs at random", 2),
    "shield": Wanted("structure", "an energy barrier across the field"),
    "strike": Wanted("spell", "a direct hit that nothing blocks", deed="strike"),
    "heal": Wanted("spell", "heals a keep or a unit", deed="mend"),
    "load": Wanted("spell", "charges a barrier", 0, deed="toughen"),
    "hammer": Wanted("spell", "smashes one gem", 0, deed="demolish"),
    "charge": Wanted("spell", "hurls the field's stored energy at the enemy", 2, deed="burn"),
    "collect": Wanted("spell", "harvests the field's stored energy", deed="mana"),
    "frost": Wanted("spell", "freezes an enemy row", 0, deed="stun"),
    "rewire": Wanted("spell", "mends a torn power line", 0, deed="repair"),
    "killer": Wanted("spell", "the fiery faction's own spell, which hurts every enemy", 2, deed="storm"),
    "storm": Wanted(
        "spell", "the resourceful faction's own spell, a storm on the enemy keep", 2, deed="storm"
    ),
    "armor": Wanted("spell", "the hardy faction's own spell, which toughens every ally", 2, deed="fortify"),
}
RIVAL = Wanted("champion", "the rival commander, who greets the player before the duel", 2)


class _Entry(validation.Written):
    name: validation.Name
    flavor: validation.Sentence = ""
    emoji: validation.Emoji = ""


class _Rival(validation.Written):
    name: validation.Name
    greeting: validation.Sentence
    emoji: validation.Emoji = ""


class SettingFile(validation.Written):
    theme: validation.Name
    names: Annotated[dict[str, _Entry], validation.AnyKeys]
    rivals: list[_Rival] = Field(min_length=1)

    @field_validator("names")
    @classmethod
    def _known(cls, names: dict[str, _Entry]) -> dict[str, _Entry]:
        for key in names:
            if key not in WANTED:
                raise ValueError(f"`{key}` is not a race or a spell. Choose {listing(WANTED, 'or')}")
        return names


def setting_file(theme: str, home: Path) -> SettingFile | None:
    path = layered(home, "themes/manafields", ".toml").get(slug(theme))
    return validation.load(SettingFile, path) if path else None


def make_setting(need: Unnamed, content: "GameContent") -> tuple[SettingMade, Naming]:
    if file := setting_file(need.theme, content.home):
        entries = (file.names.get(key) or _Entry(name=key.capitalize()) for key in WANTED)
        rival = Rng.seeded(content.seed, "rival").choice(file.rivals)
        names = (
            *(Named(e.name, e.flavor, e.emoji) for e in entries),
            Named(rival.name, rival.greeting, rival.emoji),
        )
        naming = Naming(theme=file.theme, names=names, source="pack")
    else:
        naming = content.name(TEMPLATE, need.theme, [*WANTED.values(), RIVAL])
    *titled, foe = (replace(named, name=clean(named.name, MAX_NAME)) for named in naming.names)
    titles = tuple(Title(key, n.name, n.flavor, n.emoji) for key, n in zip(WANTED, titled, strict=True))
    hero = Hero(foe.name, greeting=foe.flavor, emoji=foe.emoji) if need.wants_rival else None
    return SettingMade(Setting(naming.theme, titles), hero), naming
