"""What a chat assistant reads: `python3 run.py benchmarks/assistant_tokens.py`.

A level 5 bot plays three games of each kind through the MCP tools, and the library invents. Four characters
count as a token. A result says the same in its content and its structured part, so each figure is given
for the longer of the two, and in brackets for a client that passes on both.
"""

import asyncio
import json
import tempfile
from pathlib import Path
from statistics import median

from mcp import Client

from engine.game import write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games import GAMES
from gm.mcp.server import create_server
from gm.service.assisted import AssistedService
from gm.settings import load_settings
from gm.table.table import Table

MOST_MOVES = 150


def tokens(*texts):
    compact = (
        t if isinstance(t, str) else json.dumps(t, ensure_ascii=False, separators=(",", ":")) for t in texts
    )
    return sum(map(len, compact)) // 4


def cost(result):
    assert not result.is_error, result.content
    return tokens(result.content[0].text), tokens(result.structured_content)


def medians(costs):
    return f"{median(map(max, costs)):.0f} ({median(map(sum, costs)):.0f})"


async def play(client, table, game, seed):
    """The cost of each move, of each request, and of resuming at every tenth move."""
    moves, requests, resumptions = [], [], []
    result = await client.call_tool("start_game", {"game": game, "theme": "pirates", "seed": seed})
    while not (last := result.structured_content)["over"] and len(moves) < MOST_MOVES:
        name = {"save": last["save"]}
        if last["request"]:
            requests.append(tokens(last["request"]))
            result = await client.call_tool(
                "invent", name | {"request": last["request"]["id"], "answer": None}
            )
            continue
        if len(moves) % 10 == 9:
            listing, board = (
                await client.call_tool("list_games"),
                await client.call_tool("act", name | {"line": "board"}),
            )
            resumptions.append(tuple(map(sum, zip(cost(listing), cost(board), strict=True))))
        save = table.load(last["save"])
        move = save.kit.game.bot(5).plan(save.state, 0, Rng(len(moves)))[0]
        moves.append(cost(result := await client.call_tool("act", name | {"line": write_move(move)})))
    return moves, requests, resumptions


async def main(home):
    settings = load_settings(None).model_copy(update={"home": home})
    async with Client(create_server(AssistedService(settings), as_text)) as client:
        tools = [
            (tool.name, tool.description, tool.input_schema) for tool in (await client.list_tools()).tools
        ]
        print(f"instructions and tools, once a chat: {tokens(client.instructions, tools)}")
        for game in GAMES:
            runs = [await play(client, Table(settings), game, seed) for seed in (1, 2, 3)]
            moves, requests, resumptions = (
                [n for run in kind for n in run] for kind in zip(*runs, strict=True)
            )
            print(
                f"{game}: a move {medians(moves)}, n={len(moves)}; resuming {medians(resumptions)};",
                f"a request {median(requests):.0f}",
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
