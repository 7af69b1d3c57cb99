"""Put conversations through the real product while a folder of files stands in for the model.

    python -m benchmarks.stand_in CASES.jsonl FOLDER [--only messy] [--first 45] [--upstream URL] [--scorer MODULE]

Each exact prompt is written to FOLDER/NAME.prompt.txt and answered from FOLDER/NAME.reply.txt. A conversation whose
reply is missing waits for the next run, so one run collects the next prompt of every conversation. Answer those, and
run again until none waits. FOLDER/results.jsonl has the finished ones, for `benchmarks.score CASES --results`.
A case that names a `form` starts from that one in forms.json, beside CASES. Once none waits, --scorer is run against
the same server, with the arguments CASES --url URL --token TOKEN -v.

With --upstream, a real model writes the missing replies, and later runs replay them for free. Settings such as
FORMAGENT_BUILTIN_HELP and FORMAGENT_MODEL_CONTEXT pass through from the environment.
"""

import argparse
import hashlib
import json
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import httpx2

from formagent.planners.llm.loops import is_looping
from tests.model_server import ModelServer, Says, error
from tests.servers import MANAGE, Server

CLOCK = re.compile(r"^Now: .*", re.MULTILINE)
PATIENCE = 3600  # seconds
UPSTREAM_TOKENS = 600


class Folder:
    def __init__(self, path, upstream):
        self.path, self.upstream = path, upstream
        self.unanswered = []
        path.mkdir(parents=True, exist_ok=True)

    def answer(self, request):
        prompt = "".join(f"=== {message['role']} ===\n{message['content']}\n" for message in request["messages"])
        name = hashlib.sha256(CLOCK.sub("", prompt).encode()).hexdigest()[:10]
        asked, reply, cut = (self.path / f"{name}.{kind}.txt" for kind in ("prompt", "reply", "cut"))
        if not asked.exists():
            asked.write_text(prompt, encoding="utf-8")
        if self.upstream and not (reply.exists() or cut.exists()):
            text, is_whole = self._ask_upstream(request)
            (reply if is_whole else cut).write_text(text, encoding="utf-8")
        if reply.exists():
            return Says(reply.read_text(encoding="utf-8"))
        if cut.exists():
            return Says(cut.read_text(encoding="utf-8"), finish_reason="length")
        self.unanswered.append(asked)
        return error(403, "No reply has been written yet.")

    def _ask_upstream(self, request):
        """The text, and whether it is whole. Like the product, this hangs up on a model that repeats itself."""
        text, body = "", request | {"temperature": 0, "max_tokens": UPSTREAM_TOKENS}
        with httpx2.stream("POST", f"{self.upstream}/chat/completions", json=body, timeout=PATIENCE) as response:
            for line in response.raise_for_status().iter_lines():
                for choice in json.loads(line.removeprefix("data:"))["choices"] if line.startswith("data: {") else ():
                    text += choice["delta"].get("content") or ""
                    if choice.get("finish_reason") or is_looping(text):
                        return text, choice.get("finish_reason") == "stop"
        raise ConnectionError("The model's reply broke off.")


def converse(client, folder, case):
    """The case's result, or None if it waits for a reply."""
    start = "/api/v1/conversations"
    if "form" in case:
        start = f"/api/v1/forms/{client.post('/api/v1/forms', json=case['form']).json()['form_id']}/conversation"
    conversation = client.post(start).json()["conversation_id"]
    result, waiting = {"id": case["id"], "unmet": [], "planners": [], "seconds": []}, len(folder.unanswered)
    for text in case["turns"]:
        response = client.post(f"/api/v1/conversations/{conversation}/messages", json={"text": text}, timeout=PATIENCE)
        if len(folder.unanswered) > waiting:
            return None
        turn = response.raise_for_status().json()
        result["definition"] = turn["definition"]
        result["unmet"] += turn["unmet"]
        result["planners"].append(turn["planner"])
        result["seconds"].append(response.elapsed.total_seconds())
    return result


def run(cases, folder, jobs, scorer):
    with ModelServer(folder.answer) as model, tempfile.TemporaryDirectory() as directory:
        env = model.env | {"FORMAGENT_RATE_LIMITS": "off", "FORMAGENT_MODEL_TIMEOUT": str(PATIENCE)}
        server = Server(Path(directory), env, MANAGE)
        server.start()
        try:
            token = server.token()
            with (
                server.client(headers={"Authorization": f"Bearer {token}"}) as client,
                ThreadPoolExecutor(jobs) as pool,
            ):
                results = [result for result in pool.map(partial(converse, client, folder), cases) if result]
            turns = [planner for result in results for planner in result["planners"]]
            print(f"{len(model.requests)} calls; the model answered {turns.count('model')} of {len(turns)} turns")
            if scorer and not folder.unanswered:
                subprocess.run([sys.executable, *scorer, "--url", server.url, "--token", token, "-v"], check=True)
            return results
        finally:
            server.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="an id prefix, a kind or a style")
    parser.add_argument("--first", type=int, help="take only so many cases")
    parser.add_argument("--upstream", help="a real model's base URL")
    parser.add_argument("--jobs", type=int, default=4, help="conversations at once, with --upstream")
    parser.add_argument("--scorer", help="a module that scores a running server, such as benchmarks.follow_ups")
    args = parser.parse_args()
    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    cases = [c for c in cases if c["id"].startswith(args.only) or args.only in (c["kind"], c.get("style"))][
        : args.first
    ]
    for case in (case for case in cases if "form" in case):
        case["form"] = json.loads(args.cases.with_name("forms.json").read_text(encoding="utf-8"))[case["form"]]
    folder = Folder(args.folder, args.upstream)
    results = run(cases, folder, args.jobs if args.upstream else 1, args.scorer and ["-m", args.scorer, args.cases])
    (args.folder / "results.jsonl").write_text("".join(f"{json.dumps(r)}\n" for r in results), encoding="utf-8")
    print(*dict.fromkeys(folder.unanswered), f"{len(results)} finished, {len(cases) - len(results)} waiting", sep="\n")


if __name__ == "__main__":
    main()
