"""Tokens over a whole campaign, beside a chatbot that resends the rules and the transcript.

The model is the tests' fake server, so the answers are short and never need repair. Both sides
are counted the same way, at four characters a token; our side includes the schemas sent.
GAMEMASTER_STORY is obeyed.
"""

import json
import os
import tempfile
import threading
from collections import defaultdict

from engine.game import write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.files.finding import packaged
from gm.files.reading import read_text
from gm.games.kit import Setup
from gm.settings import load_settings
from gm.table.table import Table
from tests.gm.llm.repairs import largest_request
from tests.gm.llm.server import FakeModel, is_prose, text_of
from tests.gm.player import Player


def tokens(body):
    return (len(text_of(body)) + len(json.dumps(body.get("response_format", "")))) // 4


def main(server):
    table, rules = Table(load_settings()), len(read_text(packaged("docs/rules") / "arena.md")) // 4
    player = Player(table, table.create("run", "arena", Setup(7, themes=("muses",), campaign="easy")).save)
    transcript = len(as_text(player.open().log)) // 4
    story, content, turns, baseline, counted = defaultdict(int), defaultdict(int), defaultdict(int), 0, 0
    thrifty = 0
    while not player.save.row.over:
        save, number = player.save, player.view.number
        thrifty += rules + transcript
        for move in save.kit.game.bot(5).plan(save.state, 0, Rng(1)):
            baseline += rules + transcript
            reply = player.handle(write_move(move))
            transcript += len(as_text(reply.log)) // 4
        transcript = (transcript if player.view.number == number else 0) + len(as_text(reply.screen)) // 4
        if reply.story:
            transcript += len(player.story(reply).text) // 4
            turns[number] += 1
        for thread in threading.enumerate():
            if thread.name == "prefetch":
                thread.join()
        for body in server.requests[counted:]:
            (story if is_prose(body) else content)[number] += tokens(body)
        counted = len(server.requests)
    print("match  turns  narration a turn  content")
    for number in sorted(turns):
        print(f"{number:>5}  {turns[number]:>5}  {story[number] // turns[number]:>16}  {content[number]:>7}")
    ours = sum(story.values()) + sum(content.values())
    print(f"ours {ours:,} in {counted} requests; baseline {baseline:,}; ratio 1/{baseline / ours:.1f}")
    print(f"if each turn's moves were one message: baseline {thrifty:,}; ratio 1/{thrifty / ours:.1f}")
    totals = table.store.usage.totals()
    print(f"output {sum(total.output_tokens for total in totals):,}; requests by task:")
    print(", ".join(f"{total.name} {total.calls}" for total in totals))
    tokens_in, limit = largest_request(server)
    print(f"the largest repair: {tokens_in:,} in, and a limit of {limit:,} out")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        fake = FakeModel()
        os.environ.update(
            GAMEMASTER_HOME=home,
            GAMEMASTER_MODEL="openai:fake",
            OPENAI_BASE_URL=fake.url,
            OPENAI_API_KEY="none",
        )
        main(fake)
