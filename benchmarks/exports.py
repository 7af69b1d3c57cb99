"""Time and memory of each export through the real server, and whether respondents are served meanwhile.

python -m benchmarks.exports [RESPONSES ...] [--data DIR]        (Linux only, for its memory figures)
"""

import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.seed import options, seed, seeded, start_django
from tests.servers import MANAGE, Server


def megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text(encoding="utf-8")
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


def download(client, path):
    started = time.perf_counter()
    with client.stream("GET", path, timeout=900) as reply:
        size = sum(map(len, reply.raise_for_status().iter_bytes()))
    return time.perf_counter() - started, size


def respond(client, form):
    started = time.perf_counter()
    token = re.search(r'name="_token" value="([^"]+)"', client.get(f"/f/{form.slug}").text)[1]
    sent = client.post(f"/f/{form.slug}", data={"_token": token, "name": "Zoë", "email": "zoe@example.org"})
    assert sent.status_code == 303, sent.status_code
    return time.perf_counter() - started


def measure(server, client, path, other_form):
    before, peak, waits = megabytes(server), 0, []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(download, client, path)
        while not waits or not running.done():
            waits.append(respond(client, other_form))
            peak = max(peak, megabytes(server))
            time.sleep(0.2)
    seconds, size = running.result()
    return (
        f"{seconds:5.1f} s, {size / 1e6:5.1f} MB, memory {peak - before:+.0f} MB; {len(waits)} respondents meanwhile,"
        f" median {statistics.median(waits) * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms"
    )


def main():
    args = options(__doc__)
    with tempfile.TemporaryDirectory() as directory:
        server = Server(Path(directory), {"FORMAGENT_RATE_LIMITS": "off"}, MANAGE)
        server.data_dir = (args.data or server.data_dir).resolve()
        start_django(server.data_dir)
        forms = {rows: seeded(rows) for rows in args.responses}
        other_form = seed(1)
        headers = {"Authorization": f"Bearer {server.token(other_form.owner.username)}"}
        with server, server.client(headers=headers) as client:
            for form in forms.values():  # Or else the server would count them during the first export.
                client.get(f"/api/v1/forms/{form.pk}/summary").raise_for_status()
            for rows, form in forms.items():
                for extension in ("csv", "json", "xlsx"):
                    path = f"/api/v1/forms/{form.pk}/export.{extension}"
                    print(f"{rows:>7} {extension:<4} {measure(server, client, path, other_form)}", flush=True)


if __name__ == "__main__":
    main()
