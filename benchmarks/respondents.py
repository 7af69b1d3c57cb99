"""Respondents per second on one core, beside Wagtail, and under three kinds of strain. Linux only; about 3 minutes.

    python -m benchmarks.respondents --wagtail-python PATH [--beside CHECKOUT]

load/ holds the load generator (respondents.py), the peer (wagtail_peer.py) and the form (answers.json). PATH is a
Python that has `wagtail gunicorn 'django<5.3'`. Servers are pinned to one core and the load to another.
"""

import argparse
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2

from benchmarks.exports import megabytes
from tests.model_server import ModelServer, Says
from tests.servers import MANAGE, PATIENCE, Server, free_port

LOAD = Path(__file__).with_name("load")
CORES = sorted(os.sched_getaffinity(0))
ON_SERVER_CORE = ["taskset", "--cpu-list", str(CORES[0])]
CLIENTS, CROWD, CHATS = 16, 500, 20
COPY_A_RESPONSE = """
    WITH RECURSIVE copies(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies WHERE number < ?)
    INSERT INTO forms_backend_response (fingerprint, {columns})
    SELECT lower(hex(randomblob(16))), {columns} FROM copies, (SELECT * FROM forms_backend_response LIMIT 1)
"""


@dataclass
class Site:
    """A running server that shows the form."""

    url: str
    pid: int
    database: Path
    rows: str  # where its accepted responses are, in SQL

    def stored(self):
        with closing(sqlite3.connect(self.database)) as database:
            return database.execute(f"SELECT count(*) FROM {self.rows}").fetchone()[0]

    def cpu_seconds(self):
        """Of the process and its children: gunicorn works in a child."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text(encoding="utf-8").split()
        stats = [Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").split() for pid in (self.pid, *children)]
        return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


class Load:
    def __init__(self, seconds):
        self.seconds = seconds
        self.is_exact = True

    def run(self, title, site, clients=CLIENTS, seconds=None):
        """Prints one line, and returns the respondents per second."""
        options = ["--clients", str(clients), "--seconds", str(seconds or self.seconds)]
        stored, cpu = site.stored(), site.cpu_seconds()
        result = json.loads(subprocess.check_output([sys.executable, LOAD / "respondents.py", site.url, *options]))
        stored, cpu = site.stored() - stored, site.cpu_seconds() - cpu
        self.is_exact &= stored == result["accepted"] and not result["failed"]
        print(
            f"{title:<24}{result['per_second']:7.1f}/s  accepted {result['accepted']}, stored {stored},"
            f" failed {result['failed']}; median {result['median_ms']} ms, p99 {result['p99_ms']} ms;"
            f" CPU {cpu / result['accepted'] * 1000:.2f} ms each"
        )
        return result["per_second"]


@contextmanager
def wagtail(python, folder):
    folder.mkdir()
    port, log = free_port(), folder / "console.txt"
    with log.open("wb") as console:
        command = [*ON_SERVER_CORE, python, LOAD / "wagtail_peer.py", folder, str(port)]
        process = subprocess.Popen(command, stdout=console, stderr=console)
    try:
        url = f"http://127.0.0.1:{port}/open-day/"
        wait_until(lambda: process.poll() is not None or shows_page(url))
        if process.poll() is not None:
            sys.exit(f"Wagtail did not start:\n{log.read_text(encoding='utf-8')}")
        yield Site(url, process.pid, folder / "peer.sqlite3", "wagtailforms_formsubmission")
    finally:
        process.terminate()
        process.wait()


def shows_page(url):
    with suppress(httpx2.TransportError):
        return httpx2.get(url, trust_env=False, verify=False).is_success
    return False


def wait_until(is_ready):
    deadline = time.monotonic() + PATIENCE
    while not is_ready():
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting after {PATIENCE} seconds.")
        time.sleep(0.1)


def publish(api):
    """The share link of the ten-field form."""
    definition = json.loads((LOAD / "answers.json").read_text(encoding="utf-8"))["form"]
    form = api.post("/api/v1/forms", json=definition).raise_for_status().json()
    return api.post(f"/api/v1/forms/{form['form_id']}/publish").raise_for_status().json()["share_url"]


def seconds_to_first_page(server, path):
    started = time.perf_counter()
    server.start()
    with server.client(follow_redirects=True) as client:
        client.get(path).raise_for_status()
    return time.perf_counter() - started


def site_of(server, url):
    return Site(url, server.process.pid, server.data_dir / "formagent.sqlite3", "forms_backend_response")


@contextmanager
def other_checkout(checkout, folder, env):
    folder.mkdir()
    server = Server(folder, env, [*ON_SERVER_CORE, checkout / ".venv/bin/python", checkout / "manage.py"])
    server.start()
    try:
        with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
            yield site_of(server, publish(api))
    finally:
        server.stop()


def compare(load, ours, peer, rounds):
    """`ours` has a site or two by name."""
    for name, site in (ours | {"Wagtail": peer}).items():
        load.run(f"warm-up, {name}", site, seconds=1)
    ratios = {name: [] for name in ours}
    for number in range(1, rounds + 1):
        rates = {name: load.run(f"round {number}, {name}", site) for name, site in ours.items()}
        peer_rate = load.run(f"round {number}, Wagtail", peer)
        for name, rate in rates.items():
            ratios[name].append(rate / peer_rate)
    for name, own in ratios.items():
        print(f"Median ratio, {name}: {statistics.median(own):.2f} (rounds: {', '.join(f'{one:.2f}' for one in own)})")


@contextmanager
def chats_waiting(api, model):
    answer = threading.Event()
    model.script(Says({"intent": "talk", "reply": "Hello"}, after=answer))

    def chat():
        conversation = api.post("/api/v1/conversations").raise_for_status().json()["conversation_id"]
        api.post(f"/api/v1/conversations/{conversation}/messages", json={"text": "Hello"}).raise_for_status()

    with ThreadPoolExecutor(CHATS) as pool:
        chats = [pool.submit(chat) for _ in range(CHATS)]
        try:
            wait_until(lambda: len(model.requests) >= CHATS or any(chat.done() for chat in chats))
            yield len(model.requests)
        finally:
            answer.set()
    for finished in chats:
        finished.result()


def fill(site, count):
    """With copies of the first response."""
    with closing(sqlite3.connect(site.database, timeout=PATIENCE)) as database, database:
        names = [name for _, name, *_ in database.execute("PRAGMA table_info(forms_backend_response)")]
        columns = ", ".join(name for name in names if name not in ("id", "fingerprint"))
        database.execute(COPY_A_RESPONSE.format(columns=columns), [count])


def measure(args, load, server, model):
    print(f"Start to first page, empty data directory: {seconds_to_first_page(server, '/'):.1f} s")
    with server.client(headers={"Authorization": f"Bearer {server.token()}"}) as api:
        url = publish(api)
        server.stop()
        print(f"Start to first page, later starts: {seconds_to_first_page(server, url):.1f} s")
        time.sleep(2)
        print(f"Memory at rest: {megabytes(server):.0f} MB")
        ours, folder = site_of(server, url), server.data_dir.parent
        with wagtail(args.wagtail_python, folder / "wagtail") as peer, ExitStack() as others:
            sites = {"formagent": ours}
            if args.beside:
                other = other_checkout(args.beside.resolve(), folder / "other", server.env)
                sites[args.beside.resolve().name] = others.enter_context(other)
            compare(load, sites, peer, args.rounds)
        load.run(f"{CROWD} clients at once", ours, clients=CROWD)
        with chats_waiting(api, model) as count:
            load.run(f"{count} chats waiting", ours)
        fill(ours, args.stored)
        api.get(f"/api/v1/forms/{api.get('/api/v1/forms').json()['items'][0]['form_id']}/summary").raise_for_status()
        load.run(f"{ours.stored():,} stored", ours)
    print(f"Memory after all this: {megabytes(server):.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--wagtail-python", required=True)
    parser.add_argument("--beside", type=Path, help="another checkout with its own .venv, which joins each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=8, help="of each round")
    parser.add_argument("--stored", type=int, default=100_000, help="responses to add for the last round")
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    os.sched_setaffinity(0, {CORES[-1]})  # The load generator inherits this.
    load = Load(args.seconds)
    with ModelServer() as model, tempfile.TemporaryDirectory() as directory:
        # An installed copy has its bytecode, so a checkout may keep its own too.
        env = model.env | {"FORMAGENT_RATE_LIMITS": "off", "PYTHONDONTWRITEBYTECODE": ""}
        server = Server(Path(directory), env, [*ON_SERVER_CORE, *MANAGE])
        try:
            measure(args, load, server, model)
        finally:
            server.stop()
            print(server.console.rpartition("Press Ctrl+C to stop.")[2].strip())  # Any errors that it logged.
    if not load.is_exact:
        sys.exit("A request failed, or the stored responses differ from the accepted ones.")


if __name__ == "__main__":
    main()
