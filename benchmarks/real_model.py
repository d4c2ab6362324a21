"""Let a real model deal decks and run a match, and count how much of the content was its own.

GAMEMASTER_MODEL=SERVICE:NAME python3 run.py benchmarks/real_model.py {decks,story,match} [--themes N]
"""

import argparse
import tempfile
import time
from pathlib import Path

from engine.arena.design.decks import DECK_SIZE, playable
from engine.game import write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games.arena.deck_request import ask_for_deck
from gm.games.arena.drafting import Drafter
from gm.games.kit import Setup
from gm.llm.reasoning import split
from gm.llm.task import Task
from gm.service.help import usage_table
from gm.settings import load_settings
from gm.table.table import Table
from gm.writers.model_check import ModelCheck
from tests.gm.player import Player

THEMES = ("viking dentists", "Norse gods", "sushi chefs", "haunted vending machines", "piratas del Caribe")


def report_each_request():
    send = Task.send

    def reported(task, messages, schema=None):
        began = time.monotonic()
        try:
            yield from send(task, messages, schema)
        finally:
            reply = task.reply
            thought = len(reply.reasoning) + len(split(reply.text).reasoning)
            figures = f"{reply.input_tokens} in, {reply.output_tokens} out, {thought} characters of reasoning"
            print(f"  [request: {reply.ending}, {figures}, {time.monotonic() - began:.0f} s]", flush=True)

    Task.send = reported


def decks(table, themes):
    total = 0
    for theme in themes:
        content = table.content_services.for_game(1)
        answer = ask_for_deck(content, Drafter(content, theme, Rng.seeded(theme)))
        own = playable(answer.concepts()) if answer else []
        total += len(own)
        print(f"{theme}: {len(own)} own cards")
        print("  " + ", ".join(f"{card.name} ({card.role})" for card in own), *content.notices(), flush=True)
    print(f"The model's own cards: {total} of {len(themes) * DECK_SIZE}")


def story(table, themes):
    told = ModelCheck(table.settings).narration()
    print(told.made, *told.notices, flush=True)


def match(table, themes):
    """A bot plays the first match and takes its reward, and waits for each stretch of narration."""
    player = Player(table, table.create("match", "arena", Setup(1, themes=(themes[0],))).save)
    print(as_text(player.open().log), flush=True)
    while player.view.stage != "over" and player.view.number == 1:
        for move in table.hint(player.save, 0)[0]:
            reply = player.handle(write_move(move))
            print(as_text(reply.log), flush=True)
            if reply.story:
                story = player.story(reply)
                print("STORY:", story.text, *story.notices, flush=True)
    print(as_text(reply.screen))
    print("Decks:", *(summoner.source for summoner in player.save.state.summoners))


if __name__ == "__main__":
    trials = {trial.__name__: trial for trial in (decks, story, match)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", choices=trials)
    parser.add_argument("--themes", type=int, default=len(THEMES))
    options = parser.parse_args()
    report_each_request()
    with tempfile.TemporaryDirectory() as home:
        table = Table(load_settings().model_copy(update={"home": Path(home)}))
        for name in options.trials:
            trials[name](table, THEMES[: options.themes])
        print(as_text(usage_table(table.store.usage.totals())))
