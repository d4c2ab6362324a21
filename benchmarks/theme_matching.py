"""How many typed themes the library knows, with no model. See docs/balance.md.

    python3 run.py benchmarks/theme_matching.py LIST [--show]

A list has a theme a line, as benchmarks/themes/typed.txt has. `--show` prints each deck's names, to be
labelled. The labels are in LIST.labels.tsv, and ours are a model's: a theme, the subjects that it led to,
whether they fit, and how many of the twelve names are particular to the theme. A label for other subjects
than today's is reported, and counts as a miss.
"""

import argparse
import csv
from pathlib import Path
from statistics import mean

from arena_samples import CONTENT_SERVICES

from gm.games.arena.content import deck

ENOUGH_NAMES = 9

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("list", type=Path)
parser.add_argument("--show", action="store_true")
options = parser.parse_args()
themes = options.list.read_text(encoding="utf-8").splitlines()
decks = {theme: deck(theme, CONTENT_SERVICES.for_game(1)) for theme in themes}
subjects = {theme: " + ".join(made.subjects) for theme, made in decks.items()}
if options.show:
    for theme, made in decks.items():
        print(theme, subjects[theme], ", ".join(card["name"] for card in made.cards), sep="\t")
    raise SystemExit
with options.list.with_suffix(".labels.tsv").open(encoding="utf-8") as file:
    labels = list(csv.DictReader(file, delimiter="\t"))
if stale := [label["theme"] for label in labels if label["subjects"] != subjects[label["theme"]]]:
    print("Label these again:", ", ".join(stale))
names = [int(label["names"]) for label in labels if label["fits"] == "yes" and label["theme"] not in stale]
print(
    f"Of {len(themes)} themes, {sum(map(bool, subjects.values()))} match a subject, and {len(names)} fit it."
)
enough = sum(count >= ENOUGH_NAMES for count in names)
print(f"Of those, {enough} have {ENOUGH_NAMES} or more particular names; the mean is {mean(names):.1f}.")
