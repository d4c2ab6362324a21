"""A small local server that speaks both providers' protocols, and misbehaves on request."""

import json
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

ROLES = ["scout", "soldier", "assassin", "mystic", "defender", "swarm", "brute", "titan"]


def card(name, role="soldier", abilities=("pierce",), **extra):
    kin = {"race": "Muse", "class": "Poet", "damage_type": "arcane"}
    return {"name": name, "role": role, **kin, "abilities": list(abilities), "flavor": "Invented."} | extra


def deck(prefix="Model", size=12):
    kinds = [(role, ["pierce"]) for role in ROLES]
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
    """Or `length`, `refusal`, `dropped`, `no choices`, `html` or `silence`."""
    status: int = 200
    headers: dict = field(default_factory=dict)
    usage: bool = True
    wait_for: threading.Event | None = None


class FakeModel(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 512

    def __init__(self, delay=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.script, self.delay = [], deque(), delay
        self.rule = lambda body: Say()
        """Decides what is said once the `script` has run out."""
        self.closing, self._serial = threading.Event(), count(1)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that hangs up is no fault here."""

    def sound_answer(self, body):
        prompt, serial = text_of(body), next(self._serial)
        if body.get("stream"):
            return "The crowd roars, and the dust settles."
        if '"evolutions"' in prompt:
            evolutions = [
                {"name": f"Evolved {serial}-{n}", "ability": "cleave", "flavor": ""} for n in range(3)
            ]
            return {"evolutions": evolutions, "new_card": card(f"Prize {serial}")}
        if '"signature_name"' in prompt:
            return deck(f"Muse{serial}") | {"impossible": ""}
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
        if self.path not in ("/v1/chat/completions", "/v1/messages"):
            return self.reply(Say(status=404), {"error": {"message": "no such path"}})
        server.requests.append(body)
        say = server.rule(body)
        with suppress(IndexError):
            say = server.script.popleft()
        server.closing.wait(server.delay)
        if gate := server.closing if say.ending == "silence" else say.wait_for:
            gate.wait(60)
        if say.status != 200:
            return self.reply(say, {"type": "error", "error": {"type": "error", "message": str(say.content)}})
        if say.ending == "html":
            return self.reply(say, "<html>Welcome to the router</html>", "text/html")
        content = server.sound_answer(body) if say.content is ... else say.content
        text = content if isinstance(content, str | None) else json.dumps(content)
        tokens = len(text_of(body)) // 4, len(text or "") // 4 + 1
        whole, stream = (_message, _events) if self.path == "/v1/messages" else (_completion, _chunks)
        if not body.get("stream"):
            return self.reply(say, whole(say, text, tokens))
        frames = list(stream(say, text or "", tokens))
        return self.reply(
            say, "".join(frames[:4] if say.ending == "dropped" else frames), "text/event-stream"
        )

    def reply(self, say, payload, kind="application/json"):
        data = (payload if isinstance(payload, str) else json.dumps(payload)).encode()
        self.send_response(say.status)
        missing = 999 * (say.ending == "dropped")
        for name, value in {
            "content-type": kind,
            "content-length": len(data) + missing,
            **say.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


def _pieces(text):
    return [text[start : start + 5] for start in range(0, len(text), 5)]


def _completion(say, text, tokens):
    refused = say.ending == "refusal"
    message = {
        "role": "assistant",
        "content": None if refused else text,
        "refusal": "No." if refused else None,
    }
    choice = {"index": 0, "message": message, "finish_reason": "length" if say.ending == "length" else "stop"}
    usage = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1]} if say.usage else None
    return {"id": "1", "choices": [] if say.ending == "no choices" else [choice], "usage": usage}


def _chunks(say, text, tokens):
    whole = _completion(say, text, tokens)
    choices = [{"delta": {"content": piece}} for piece in _pieces(text)]
    choices.append({"delta": {}, "finish_reason": "length" if say.ending == "length" else "stop"})
    for chunk in (*({"choices": [choice]} for choice in choices), whole | {"choices": []}):
        yield f"data: {json.dumps(chunk)}\n\n"
    yield "data: [DONE]\n\n"


def _message(say, text, tokens):
    content = [{"type": "text", "text": text}] if text and say.ending != "no choices" else []
    reason = {"length": "max_tokens", "refusal": "refusal"}.get(say.ending, "end_turn")
    usage = {"input_tokens": tokens[0], "output_tokens": tokens[1]} if say.usage else None
    return {
        "id": "1",
        "type": "message",
        "role": "assistant",
        "content": content,
        "stop_reason": reason,
        "usage": usage,
    }


def _events(say, text, tokens):
    whole = _message(say, text, tokens)
    events = [("message_start", {"message": whole | {"content": [], "stop_reason": None}})]
    events += [
        ("content_block_delta", {"index": 0, "delta": {"type": "text_delta", "text": p}})
        for p in _pieces(text)
    ]
    events += [("message_delta", {"delta": {"stop_reason": whole["stop_reason"]}, "usage": whole["usage"]})]
    for kind, data in (*events, ("message_stop", {})):
        yield f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"
