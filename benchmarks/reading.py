"""How long the summary and the table take to serve: python -m benchmarks.reading [RESPONSES ...] [--data DIR]"""

import statistics
import tempfile
import time
from urllib.parse import urlencode

from django.db import connection
from django.test import Client
from django.urls import reverse

from benchmarks.seed import options, seeded, start_django

ROUNDS = 3
VEGETARIANS = urlencode({"where": '{"field": "meal", "op": "equals", "value": "vegetarian"}'})
OVER_SEVENTY = urlencode({"where": '{"field": "age", "op": "gt", "value": 70}'})


def report(name: str, client: Client, path: str, rounds: int = ROUNDS) -> None:
    clock, processor = [], []
    for _round in range(rounds):
        started = time.perf_counter(), time.process_time()
        if (status := client.get(path).status_code) != 200:
            raise SystemExit(f"{path} answered {status}")
        clock.append(time.perf_counter() - started[0])
        processor.append(time.process_time() - started[1])
    print(f"  {name:<34}{statistics.median(clock):7.3f} s  (CPU {statistics.median(processor):.3f} s)")


def measure(count: int) -> None:
    from forms_backend.models import Tally

    form = seeded(count)
    client = Client(headers={"host": "localhost"})
    client.force_login(form.owner)
    summary, table = reverse("forms:summary", args=[form.pk]), reverse("forms:responses", args=[form.pk])
    print(f"{count:,} responses to 20 questions, median of {ROUNDS}")
    client.get(f"{summary}?since=2999-01-01")  # The first request also loads the code and the templates.
    Tally.objects.filter(form=form).delete()
    report("summary, no tally yet (once)", client, summary, rounds=1)
    report("summary", client, summary)
    report("summary, filtered to 45%", client, f"{summary}?{VEGETARIANS}")
    report("table, first page", client, table)
    report("table, last page", client, f"{table}?page={count}")
    report("table, filtered by an option", client, f"{table}?{VEGETARIANS}")
    report("table, filtered by a number", client, f"{table}?{OVER_SEVENTY}")
    report("table, sorted", client, f"{table}?sort=age")
    report("table, searched", client, f"{table}?q=person77")
    print(f"  size of the tally: {len(str(form.tally.counts)) / 1000:.0f} kB")


def main() -> None:
    args = options(__doc__)
    with tempfile.TemporaryDirectory() as data_dir:
        start_django(args.data or data_dir)
        for count in args.responses:
            measure(count)
        connection.close()


if __name__ == "__main__":
    main()
