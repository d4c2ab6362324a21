"""An assistant that invents by rote, on the SDK's client."""

import os
import sys
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from gm.cli.layout import as_text
from gm.mcp.server import create_server
from gm.service.assisted import AssistedService
from gm.settings import load_settings

ROOT = Path(__file__).parents[3]
_ROLES = ["scout", "soldier", "soldier", "defender", "assassin", "brute"]
_STRIKE = {"when": "on_summon", "do": "damage", "target": "enemy_unit", "twists": ["aimed"]}


def cards(stem, number):
    return [
        {
            "name": f"{stem} {chr(65 + n)}x",
            "role": _ROLES[n % 6],
            "race": stem,
            "rules": [_STRIKE] * (n % 3 == 0),
        }
        for n in range(number)
    ]


def rival(name):
    return {"name": name, "theme": f"{name}'s moths", "greeting": "Well met.", "taunts": ["Ha.", "Ho."]}


def in_memory():
    return create_server(AssistedService(load_settings(None)), as_text)


def stdio(home):
    command = ["-m", "gm", "mcp"]
    variables = {"GAMEMASTER_HOME": str(home), "PYTHONPATH": os.environ.get("PYTHONPATH", "")}
    return StdioServerParameters(command=sys.executable, args=command, cwd=ROOT, env=variables)


@asynccontextmanager
async def http(url, token):
    headers = {"Authorization": f"Bearer {token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as line,
        streamable_http_client(f"{url}/mcp", http_client=line) as streams,
    ):
        yield streams


class Chat:
    def __init__(self, client):
        self.client, self.results, self._serial = client, [], count(1)

    async def call(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        self.results.append(result)
        self.last = result.structured_content
        return self.last

    async def refusal(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text

    async def act(self, line):
        return await self.call("act", save=self.last["save"], line=line)

    async def invent(self, answer):
        return await self.call(
            "invent", save=self.last["save"], request=self.last["request"]["id"], answer=answer
        )

    async def invent_all(self):
        """How many inventions it took."""
        for made in range(5):
            if not self.last["request"]:
                return made
            await self.invent(self.answer())
        raise AssertionError(self.last["text"])

    def answer(self):
        schema, n = self.last["request"]["schema"], next(self._serial)
        gift = {"keywords": ["trample"]}
        answers = {
            "cards": cards("Bee", 12),
            "boss": rival("Queen Hornet"),
            "rival": rival(f"Lepidopterist {n}"),
            "pool": {"cards": cards(f"Moth{n}", 18)},
            "terrain": {"name": f"Orchard {n}", "mood": "shelter"},
            "evolutions": [{"name": f"Grand {n}{letter}", **gift} for letter in "abc"],
            "new_card": cards(f"Drone{n}", 1)[0],
            "names": [{"name": f"Bee {n} {place}x"} for place in range(60)],
        }
        return {key: answers[key] for key in schema["properties"] if key in answers}


@asynccontextmanager
async def chatting(target):
    async with Client(target) as client:
        yield Chat(client)
