"""Names and flavour for pieces whose mechanics the engine has already chosen."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["model", "mixed", "pack", "offline"]
Sort = Literal["champion", "creature", "faction", "spell", "structure", "place"]


def source_of(from_model: int, wanted: int, otherwise: Source) -> Source:
    return otherwise if not from_model else "model" if from_model == wanted else "mixed"


@dataclass(frozen=True, slots=True)
class Wanted:
    """One thing to name."""

    sort: Sort
    brief: str
    """What it is, for a model: "a 3/2 Dawn creature with Flying"."""
    size: int = 1
    """0 for the humble, 1 for the middling, 2 for the mighty."""
    keyword: str = ""
    """One of Arena's, if a card that has it would lend the best name: `flying`."""
    deed: str = ""
    """What a spell does, as one of the generator's topics: `strike`, `mend`."""
    met_at: int = 0
    """How late in a game it turns up. An assistant names only so many, and those are the earliest."""


@dataclass(frozen=True, slots=True)
class Named:
    name: str
    flavor: str
    """One sentence. A champion's is a greeting, in their own voice."""
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Naming:
    theme: str
    """The theme itself, with `Random` resolved."""
    source: Source
    names: tuple[Named, ...]
    """One for each `Wanted`, in order, all different."""
    subjects: tuple[str, ...] = ()
