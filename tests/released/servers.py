"""What a script can see of the HTTP API and the MCP tools, and what their users leave in a home folder."""

from tests.gm.mcp.chat import cards, chatting, in_memory
from tests.gm.web.conftest import Web
from tests.released.surface import fields

_UPDATE = "save", "game", "seat", "revision", "decision", "over", "waiting", "view", "events"


def route_fields():
    """Those that docs/scripting.md names. The rest are the page's own."""
    owner = Web().owner
    update = owner.act(owner.start(seed=1, theme="Rabbits"), "concede").json()
    named = {key: update[key] for key in _UPDATE}
    choices = [{key: choice[key] for key in ("line", "label")} for choice in owner.start(seed=1)["choices"]]
    return fields({"update": named, "choices": choices, "games": owner.ok("GET", "/games")})


async def tool_fields():
    """Each tool's arguments, and the fields of a result with a request and of one without."""
    async with chatting(in_memory()) as chat:
        tools = (await chat.client.list_tools()).tools
        asking = await chat.call("start_game", theme="bees", seed=1)
        asking["request"]["schema"] = {}
        while chat.last["request"]:
            await chat.invent(None)
        results = {"asking": asking, "playing": chat.last, "listing": await chat.call("list_games")}
    return fields(results | {tool.name: dict.fromkeys(tool.input_schema["properties"]) for tool in tools})


def leave_guests():
    """A duel between two guests, with their tokens and its link."""
    web = Web()
    ann, bob = web.guest("Ann"), web.guest("Bob")
    code = ann.ok("POST", "/links", {"game": "manafields", "name": "Ann"})["code"]
    save = bob.ok("POST", f"/links/{code}/seat", {"name": "Bob"})["save"]
    return {"save": save, "code": code, "tokens": [ann.token, bob.token], "owner": web.owner.token}


async def leave_a_request():
    """A game whose assistant has given nine cards of twelve."""
    async with chatting(in_memory()) as chat:
        await chat.call("start_game", theme="bees", seed=1)
        result = await chat.invent({"cards": cards("Bee", 9)})
    return {"save": result["save"], "id": result["request"]["id"]}
