"""Print the reference of Arena's card language: python docs/card_words.py > docs/card-words.md"""

import sys

from gm.games.arena.language import parts

HEADINGS = {
    "keywords": "Keywords: `keywords`, and `gives`",
    "triggers": "Triggers: `when`",
    "actions": "Actions: `do`",
    "targets": "Targets: `target`",
    "picks": "Twists: which single target",
    "conditions": "Twists: only if",
    "counts": "Twists: a larger amount",
    "chances": "Twists: chance",
    "delays": "Twists: a wait",
}
OPENING = """# The words of Arena's cards

`docs/card_words.py` makes this page from the engine, which tells a model the same.
[The writers' guide](writers.md#cards) shows how they combine, and [the rules](rules/arena.md) are exact.
"""

if __name__ == "__main__":
    sections = (
        f"\n## {HEADINGS[kind]}\n\n" + "".join(f"- {line}\n" for line in lines)
        for kind, lines in parts().items()
    )
    sys.stdout.buffer.write((OPENING + "".join(sections)).encode())
