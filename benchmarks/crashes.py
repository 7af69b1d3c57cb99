"""Kills the real server under load, again and again, and checks that nothing it promised was lost or done twice.

python -m benchmarks.crashes [KILLS] [--seed N]        (default: 20)

Respondents and one chat keep going throughout. A respondent who gets no reply sends the same page again, as the share
page's script does. The chat never repeats a message, so an interrupted run ends only if the server resumes it.
"""

import argparse
import itertools
import json
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

import httpx2

from tests.forms_backend.samples import NAME, definition, token_in
from tests.receivers import Receiver
from tests.servers import MANAGE, Server

RESPONDENTS = 6
PAUSE = 0.05
SECONDS_ALIVE = (1, 3)
SECONDS_TO_SETTLE = 240  # A webhook that was on its way at a kill waits for its lease to run out.


class Load:
    def __init__(self, client, share_url):
        self.client, self.share_url = client, share_url
        self.over, self.numbers = Event(), itertools.count()
        self.thanked, self.sent_again, self.conversations, self.cut_off = [], set(), [], set()

    def respond(self):
        while not self.over.wait(PAUSE):
            with suppress(httpx2.TransportError):
                token = token_in(self.client.get(self.share_url).raise_for_status().text)
                self._send(token, f"Pupil {next(self.numbers)}")

    def chat(self):
        while not self.over.wait(PAUSE):
            with suppress(httpx2.TransportError):
                started = self.client.post("/api/v1/conversations").raise_for_status().json()
                path = f"/api/v1/conversations/{started['conversation_id']}/messages"
                self.conversations.append(path)
                self.cut_off.add(path)
                self.client.post(path, json={"text": "Make a form with name, email and phone"}).raise_for_status()
                self.cut_off.remove(path)

    def _send(self, token, name):
        while not self.over.is_set():
            try:
                reply = self.client.post(self.share_url, data={"_token": token, "name": name})
            except httpx2.TransportError:
                self.sent_again.add(name)
                time.sleep(PAUSE)
            else:
                if reply.status_code != 303:
                    raise RuntimeError(f"A response was answered with {reply.status_code}.")
                self.thanked.append(name)
                return


def kill_under_load(server, load, kills, chance):
    with ThreadPoolExecutor(RESPONDENTS + 1) as pool:
        jobs = [pool.submit(load.chat), *(pool.submit(load.respond) for _ in range(RESPONDENTS))]
        try:
            for kill in range(1, kills + 1):
                time.sleep(chance.uniform(*SECONDS_ALIVE))
                server.restart()  # SIGKILL, or TerminateProcess on Windows.
                print(f"Kill {kill}: {len(load.thanked)} thanked so far", flush=True)
            time.sleep(SECONDS_ALIVE[0])
        finally:
            load.over.set()
    for job in jobs:
        job.result()


def everything(client, url):
    while url:
        page = client.get(url).raise_for_status().json()
        yield from page["items"]
        url = page["next"]


def wait_for(is_done):
    deadline = time.monotonic() + SECONDS_TO_SETTLE
    while not is_done() and time.monotonic() < deadline:
        time.sleep(1)


def audit(client, form, load, receiver):
    """What happened, and what must be zero."""

    def runs_in(conversations):
        return [run for path in conversations for run in everything(client, path)]

    def notified():
        # A kill can cut a request short. Its whole repeat must then follow.
        whole = (post.body for post in list(receiver.posts) if len(post.body) == int(post.headers["content-length"]))
        return Counter(json.loads(body)["data"]["answers"]["name"] for body in whole)

    stored = Counter(item["answers"]["name"] for item in everything(client, f"{form}/responses?limit=100"))
    wait_for(lambda: stored.keys() <= notified().keys() and all(run["ended_at"] for run in runs_in(load.cut_off)))
    runs, forms_made = runs_in(load.conversations), client.get("/api/v1/forms").json()["count"] - 1
    facts = {
        "responses thanked": len(load.thanked),
        "responses sent again": len(load.sent_again),
        "agent runs": len(runs),
        "agent runs whose reply was cut off": len(runs_in(load.cut_off)),
        "webhooks received more than once (allowed)": sum(count > 1 for count in notified().values()),
    }
    faults = {
        "thanked responses lost": len(set(load.thanked) - stored.keys()),
        "responses stored twice": sum(count > 1 for count in stored.values()),
        "runs unfinished or failed": sum(run["failed"] or not run["ended_at"] for run in runs),
        "forms more or fewer than runs": abs(forms_made - len(runs)),
        "webhooks never received": len(stored.keys() - notified().keys()),
    }
    return facts, faults


def run(server, receiver, kills, chance):
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as client:
        form = "/api/v1/forms/" + client.post("/api/v1/forms", json=definition(NAME)).json()["form_id"]
        client.post(f"{form}/webhooks", json={"url": receiver.url}).raise_for_status()
        load = Load(client, client.post(f"{form}/publish").json()["share_url"])
        kill_under_load(server, load, kills, chance)
        return audit(client, form, load, receiver)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kills", type=int, nargs="?", default=20)
    parser.add_argument("--seed", type=int, default=1, help="decides the moments of the kills")
    args = parser.parse_args()
    env = {"FORMAGENT_RATE_LIMITS": "off", "FORMAGENT_WEBHOOK_NETWORKS": "127.0.0.1/32"}
    # Whatever the shell has set, this server keeps to its own data and to loopback.
    env |= dict.fromkeys(["DATABASE_URL", "REDIS_URL", "EMAIL_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL"], "")
    env |= dict.fromkeys(["FORMAGENT_MODEL", "FORMAGENT_PUBLIC_URL", "FORMAGENT_HOST"], "")
    with (
        tempfile.TemporaryDirectory() as directory,
        Receiver() as receiver,
        Server(Path(directory), env, MANAGE) as server,
    ):
        facts, faults = run(server, receiver, args.kills, random.Random(args.seed))
    for name, count in (facts | faults).items():
        print(f"{count:>7}  {name}")
    sys.exit(any(faults.values()) or not (facts["responses thanked"] and facts["agent runs"]))


if __name__ == "__main__":
    main()
