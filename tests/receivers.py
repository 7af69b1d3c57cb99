"""A mail server and a webhook receiver, both on loopback."""

import email
import email.policy
import threading
from collections import namedtuple
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.controller import Controller

from tests.servers import PATIENCE

Post = namedtuple("Post", "path headers body")


class Inbox:
    def __init__(self, port, **options):
        self.letters, self.recipients = [], []
        self.arrival = threading.Condition()
        self._controller = Controller(self, hostname="127.0.0.1", port=port, server_hostname="localhost", **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()

    async def handle_DATA(self, server, session, envelope):
        self.recipients += envelope.rcpt_tos
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        with self.arrival:
            self.arrival.notify_all()
        return "250 OK"

    def wait_for(self, count):
        with self.arrival:
            assert self.arrival.wait_for(lambda: len(self.letters) >= count, PATIENCE), self.recipients


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.posts, self.status = [], 204
        self.arrival = threading.Condition()
        self.url = f"http://127.0.0.1:{self.server_port}/hook"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def wait_for(self, count):
        """The posts, once that many have come."""
        with self.arrival:
            assert self.arrival.wait_for(lambda: len(self.posts) >= count, PATIENCE), self.posts
        return self.posts


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.posts.append(Post(self.path, {name.lower(): text for name, text in self.headers.items()}, body))
        with self.server.arrival:
            self.server.arrival.notify_all()
        self.send_response(self.server.status)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *parts):
        pass
