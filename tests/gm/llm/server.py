"""A small local server that speaks both providers' protocols, and misbehaves on request."""

import json
import sys
import threading
from base64 import b64encode
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from itertools import count
from select import select

from PIL import Image

ROLES = ["scout", "soldier", "assassin", "mystic", "defender", "swarm", "brute", "titan"]


def card(name, role="soldier", abilities=("pierce",), **extra):
    kin = {"race": "Muse", "class": "Poet", "damage_type": "arcane"}
    return {"name": name, "role": role, **kin, "abilities": list(abilities), "flavor": "Invented."} | extra


def deck(prefix="Model", size=12):
    kinds = [(role, ["on_death", "strike"] if role == "scout" else ["pierce"]) for role in ROLES]
    kinds += [
        ("spell", ["strike"]),
        ("spell", ["storm"]),
        ("building", ["summon"]),
        ("equipment", ["shield"]),
    ]
    cards = [
        card(f"{prefix} {role} {chr(65 + n)}", role, words) for n, (role, words) in enumerate(kinds[:size])
    ]
    return {
        "signature_name": "Encore",
        "signature_trigger": "on_death",
        "signature_deed": "strike",
        "cards": cards,
    }


@dataclass
class Say:
    """One answer. Without `content`, a sound one for whatever was asked."""

    content: object = ...
    ending: str = "whole"
    """Or `length`, `refusal`, `no reason`, `no choices`, `dropped`, `stalled`, `html` or `silence`."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    usage: bool = True
    reasoning: str = ""
    unstreamed: bool = False
    wait_for: threading.Event | None = None


@dataclass
class Raw:
    """A reply byte for byte: JSON, or chunks that may never end."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    kind: str = "application/json"
    pause: float = 0


def png(colour, size=(64, 64), format="PNG"):
    Image.new("RGB", size, colour).save(file := BytesIO(), format)
    return file.getvalue()


def painting(file=None):
    data = [{"b64_json": b64encode(file or png("magenta")).decode()}]
    return Raw({"data": data, "usage": {"input_tokens": 50, "output_tokens": 1000}})


def frames(*events):
    return [f"data: {json.dumps(event)}\n\n".encode() for event in events]


def is_prose(body):
    return "JSON" not in text_of(body)


def limit_of(body):
    return body.get("max_tokens") or body["max_completion_tokens"]


class FakeModel(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 512

    def __init__(self, delay=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.script, self.delay = [], deque(), delay
        self.rule = lambda body: Say()
        """Decides what is said once the `script` has run out."""
        self.paintings, self.paint = [], lambda body: painting()
        self.headers, self.hung_up = [], threading.Semaphore(0)
        self.closing, self._serial = threading.Event(), count(1)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
        self.hung_up.release()

    def sound_answer(self, body):
        prompt, serial = text_of(body), next(self._serial)
        if is_prose(body):
            return "The crowd roars, and the dust settles."
        if '"evolutions"' in prompt:
            evolutions = [
                {"name": f"Evolved {serial}-{n}", "ability": "cleave", "flavor": ""} for n in range(3)
            ]
            return {"evolutions": evolutions, "new_card": card(f"Prize {serial}")}
        if '"signature_name"' in prompt:
            return deck(f"Muse{serial}") | {"impossible": ""}
        if '"scene"' in prompt:
            return {"scene": "A scene unfolds."}
        if '"taunts"' in prompt:
            lines = {"greeting": "Hello.", "taunts": ["Ha.", "Ho."], "gloat": "Hm.", "lament": "Oh."}
            return {"name": f"Rival {serial}", "theme": f"Legion {serial}", "manner": "Curt.", **lines}
        if '"mood"' in prompt:
            return {"name": f"Plain {serial}", "mood": "fury", "damage_type": "fire", "flavor": "Flat."}
        if '"names"' in prompt:
            return {"names": [{"name": f"Named {serial}-{n}", "flavor": "Yes."} for n in range(20)]}
        return {"moves": ["end"]} if '"moves"' in prompt else {"theme": "Invented Muses"}


def text_of(body):
    return "\n".join([body.get("system", ""), *(message["content"] for message in body["messages"])])


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/v1/images/generations":
            server.paintings.append(body)
            return self.send(server.paint(body))
        if not self.path.endswith(("/v1/chat/completions", "/openai/chat/completions", "/v1/messages")):
            return self.send(Raw({"error": {"message": "no such path"}}, 404))
        server.headers.append(self.headers)
        server.requests.append(body)
        say = server.rule(body)
        with suppress(IndexError):
            say = server.script.popleft()
        server.closing.wait(server.delay)
        if isinstance(say, Raw):
            return self.send(say)
        if say.wait_for:
            say.wait_for.wait(60)
        if say.ending != "silence":
            self.send(self.reply(say, body))
        if say.ending in ("silence", "stalled") and select([self.connection], [], [], 60)[0]:
            server.hung_up.release()
        return None

    def reply(self, say, body):
        if say.status != 200:
            error = {"type": "error", "error": {"type": "error", "message": str(say.content)}}
            return Raw(error, say.status, say.headers)
        if say.ending == "html":
            return Raw([b"<html>Welcome to the router</html>"], kind="text/html")
        content = self.server.sound_answer(body) if say.content is ... else say.content
        text = content if isinstance(content, str | None) else json.dumps(content)
        tokens = len(text_of(body)) // 4, len((text or "") + say.reasoning) // 4 + 1
        whole, stream = (_message, _events) if self.path == "/v1/messages" else (_completion, _chunks)
        if say.unstreamed or not body.get("stream"):
            return Raw(whole(say, text, tokens))
        return Raw(stream(say, text or "", tokens), kind="text/event-stream")

    def send(self, raw):
        self.send_response(raw.status)
        for name, value in {"content-type": raw.kind, **raw.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        is_json = isinstance(raw.body, dict) or (isinstance(raw.body, list) and isinstance(raw.body[0], dict))
        for chunk in [json.dumps(raw.body).encode()] if is_json else raw.body:
            self.wfile.write(chunk)
            if self.server.closing.wait(raw.pause):
                return


def _pieces(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def _completion(say, text, tokens):
    refused = say.ending == "refusal"
    message = {
        "role": "assistant",
        "content": None if refused else text,
        "reasoning_content": say.reasoning or None,
        "refusal": "No." if refused else None,
    }
    reason = {"length": "length", "no reason": None}.get(say.ending, "stop")
    choice = {"index": 0, "message": message, "finish_reason": reason}
    usage = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1]} if say.usage else None
    return {"id": "1", "choices": [] if say.ending == "no choices" else [choice], "usage": usage}


def _chunks(say, text, tokens):
    whole = _completion(say, text, tokens)
    for choice in whole["choices"]:
        deltas = [{"reasoning_content": piece} for piece in _pieces(say.reasoning)]
        deltas += [{"refusal": "No."}] if say.ending == "refusal" else [{"content": p} for p in _pieces(text)]
        yield from frames(*({"choices": [{"delta": delta}]} for delta in deltas))
        if say.ending in ("dropped", "stalled"):
            return
        yield from frames({"choices": [{"delta": {}, "finish_reason": choice["finish_reason"]}]})
    yield from frames(whole | {"choices": []})
    yield b"data: [DONE]\n\n"


def _message(say, text, tokens):
    content = [{"type": "thinking", "thinking": say.reasoning}] if say.reasoning else []
    content += [{"type": "text", "text": text}] if text and say.ending != "no choices" else []
    reasons = {"length": "max_tokens", "refusal": "refusal", "no reason": None}
    reasons["void"] = "schema_enforcement_failed"
    usage = {"input_tokens": tokens[0], "output_tokens": tokens[1]} if say.usage else None
    return {
        "id": "1",
        "type": "message",
        "role": "assistant",
        "content": content,
        "stop_reason": reasons.get(say.ending, "end_turn"),
        "usage": usage,
    }


def _events(say, text, tokens):
    whole = _message(say, text, tokens)
    first = {
        "content": [],
        "stop_reason": None,
        "usage": whole["usage"] and whole["usage"] | {"output_tokens": 1},
    }
    events = [("message_start", {"message": whole | first})]
    for block in whole["content"]:
        kind = block["type"]
        deltas = ({"type": f"{kind}_delta", kind: piece} for piece in _pieces(block[kind]))
        events += [("content_block_delta", {"index": 0, "delta": delta}) for delta in deltas]
    if say.ending not in ("dropped", "stalled"):
        last = {"delta": {"stop_reason": whole["stop_reason"]}, "usage": whole["usage"]}
        events += [("message_delta", last), ("message_stop", {})]
    for kind, data in events:
        yield f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n".encode()
