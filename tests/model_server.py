"""A scripted chat-completions server on loopback, for testing through the real `openai` client.

    with ModelServer({"intent": "talk", "reply": "Hello"}, Status(503)) as model:
        start_server(**model.env)      # or ModelConfig(model.url)
        ...
        assert "Hello" not in model.prompts[0]

Each request takes the next reply of the script, and the last one repeats. A reply is a dict or a string (what the
model says), one of the classes below, or a function from the request's body to any of these.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 120, "completion_tokens": 30, "total_tokens": 150}


@dataclass
class Says:
    """A completion. `extra` joins the message, as `refusal` or `reasoning_content` would."""

    content: object
    finish_reason: str | None = "stop"
    extra: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)
    streams: bool = True
    after: threading.Event | None = None  # holds the reply back until it is set

    def send(self, handler, request):
        while self.after and not self.after.wait(0.02):
            if handler.server.stopping.is_set():
                return
        text = json.dumps(self.content, ensure_ascii=False) if isinstance(self.content, dict) else self.content
        if not (self.streams and request.get("stream")):
            message = {"role": "assistant", "content": text, **self.extra}
            choice = {"index": 0, "message": message, "finish_reason": self.finish_reason}
            Status(200, {"choices": [choice], "usage": USAGE}, self.headers).send(handler, request)
            return
        deltas = [{"role": "assistant", "content": None, **self.extra}]
        deltas += [{"content": text[start : start + 40]} for start in range(0, len(text or ""), 40)]
        events = [{"choices": []}, *({"choices": [{"index": 0, "delta": delta}]} for delta in deltas)]
        if self.finish_reason:
            events.append({"choices": [{"index": 0, "delta": {}, "finish_reason": self.finish_reason}]})
            events += [{"choices": [], "usage": USAGE}] if "stream_options" in request else []
            events.append("[DONE]")
        Events(events, self.headers).send(handler, request)


@dataclass
class Events:
    """A stream of exactly these events."""

    events: list
    headers: dict = field(default_factory=dict)

    def send(self, handler, request):
        handler.begin(200, {"Content-Type": "text/event-stream", **self.headers})
        for event in self.events:
            handler.wfile.write(f"data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode())


@dataclass
class Status:
    """Any status with any body: text as it is, anything else as JSON."""

    code: int
    body: object = ""
    headers: dict = field(default_factory=dict)

    def send(self, handler, request):
        handler.begin(self.code, {"Content-Type": "application/json", **self.headers})
        handler.wfile.write((self.body if isinstance(self.body, str) else json.dumps(self.body)).encode())


@dataclass
class InTwoHalves:
    """Holds back the end of a reply until its beginning has been shown."""

    start: str
    end: str
    was_shown: threading.Event

    def send(self, handler, request):
        handler.begin(200, {"Content-Type": "text/event-stream"})
        for text, reason in ((self.start, None), (self.end, "stop")):
            piece = {"choices": [{"delta": {"content": text}, "finish_reason": reason}]}
            handler.wfile.write(f"data: {json.dumps(piece)}\n\n".encode())
            while not (self.was_shown.wait(0.02) or handler.server.stopping.is_set()):
                pass


class Trickle:
    """Blank lines without end, as from a provider's queue."""

    def send(self, handler, request):
        handler.begin(200, {"Content-Type": "text/event-stream"})
        while not handler.server.stopping.wait(0.02):
            handler.wfile.write(b"\n")


def error(status, message, **more):
    """An error in OpenAI's shape."""
    return Status(status, {"error": {"message": message, **more}})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v1/chat/completions":
            reply = self.server.reply_to(request, self.headers.get("Authorization", ""))
        else:
            reply = Status(404, "404 page not found")
        with suppress(ConnectionError):
            reply.send(self, request)

    def do_GET(self):
        self.server.authorizations.append(self.headers.get("x-api-key") or self.headers.get("Authorization", ""))
        listed = Status(200, {"object": "list", "data": [{"id": name} for name in self.server.model_names]})
        (listed if self.path == "/v1/models" else Status(404, "404 page not found")).send(self, None)

    def begin(self, status, headers):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *arguments):
        pass


class ModelServer(ThreadingHTTPServer):
    def __init__(self, *script):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.env = {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": "sk-scripted", "FORMAGENT_MODEL": "scripted"}
        self.requests, self.authorizations, self.model_names = [], [], []
        self.stopping, self.lock = threading.Event(), threading.Lock()
        self.script(*script)

    def script(self, *replies):
        self.replies = list(replies) or [error(500, "Nothing is scripted.")]

    @property
    def prompts(self):
        """The last message of each request."""
        return [request["messages"][-1]["content"] for request in self.requests]

    def reply_to(self, request, authorization):
        with self.lock:
            self.requests.append(request)
            self.authorizations.append(authorization)
            reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(request) if callable(reply) else reply
        return Says(reply) if isinstance(reply, dict | str) else reply

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stopping.set()
        self.shutdown()
        self.server_close()
