"""Score a running server on what people say once a form exists.

    python -m benchmarks.follow_ups CASES.jsonl --url http://127.0.0.1:8000 --token TOKEN [--only TEXT] [--every N] [-v]

Each case starts from a form in cases/forms.json. cases/README.md describes the cases.
"""

import argparse
import json
import statistics
import time
import urllib.request
from collections import defaultdict
from pathlib import Path

from benchmarks.score import fold, holds, match_options, named, pair_up, share

FORMS = json.loads((Path(__file__).parent / "cases/forms.json").read_text(encoding="utf-8"))
# What may change along with a property that a case names.
COMES_ALONG = {
    "type": {"min", "max", "options", "min_length", "max_length", "format", "integer", "placeholder"},
    "capacity": {"options"},
    "price": {"options"},
}
PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")


def contains(text, wanted):
    """`wanted` is a list of parts, all of which must occur; a part may be a list of alternatives."""
    text, parts = fold(text).translate(PLAIN_MARKS), [[part] if isinstance(part, str) else part for part in wanted]
    return all(any(fold(words).translate(PLAIN_MARKS) in text for words in part) for part in parts)


def fits(name, wanted, element, elements):
    value = element.get(name)
    if wanted is None or wanted is False:
        return not value and not (value == 0 and value is not False)
    if name == "type":
        return value in wanted
    if name in ("options", "rows"):
        return len(value or []) == len(wanted) == len(match_options(wanted, {"options": value}))
    if name == "show_if":
        several = elements.get(wanted["field"], {}).get("type") == "checkboxes"
        return bool(value) and all(
            holds(value, {wanted["field"]: [answer] if several else answer}) == shown
            for shown, answers in ((True, wanted["shown_for"]), (False, wanted["hidden_for"]))
            for answer in answers
        )
    if name in ("capacity", "price"):
        options = {option["value"]: option for option in element.get("options", [])}
        values = match_options(list(wanted), element)
        return all(part in values and options[values[part]].get(name) == n for part, n in wanted.items())
    if isinstance(wanted, list) and isinstance(value, str):
        return contains(value, wanted)
    return bool(value) if wanted is True else value == wanted


def differences(before, after, wanted):
    free = {*wanted, *(name for said in wanted for name in COMES_ALONG.get(said, ()))}
    changed = [name for name in {*before, *after} - free if before.get(name) != after.get(name)]
    kept = {option["value"]: option for option in before.get("options", [])}
    for name in {"capacity", "price"} - set(wanted):
        changed += [name] * any(kept.get(o["value"], o).get(name) != o.get(name) for o in after.get("options", []))
    return changed


def with_plain_uniqueness(form):
    """One question that is unique "together" is simply unique."""
    if len(form["settings"].get("unique_together") or []) == 1:
        (key,) = form["settings"].pop("unique_together")
        next(element for element in form["elements"] if element["key"] == key)["unique"] = True
    return form


def judge(case, before, after):
    """Two lists: what was asked for and is missing, and what was changed without being asked for."""
    old, new = ({element["key"]: element for element in form["elements"]} for form in (before, after))
    missing, unasked = [], []

    def compare(place, was, now, wanted):
        missing.extend(
            f"{place}.{name} is {now.get(name)!r}" for name in wanted if not fits(name, wanted[name], now, new)
        )
        unasked.extend(f"{place}.{name} changed" for name in differences(was, now, wanted))

    heads = [{name: form.get(name) or "" for name in ("name", "description")} for form in (before, after)]
    compare("form", *heads, case.get("form_changes", {}))
    compare("settings", before["settings"], after["settings"], case.get("settings", {}))
    for key, element in old.items():
        if key in case.get("remove", []):
            missing += [f"{key} is still there"] * (key in new)
        elif key in new:
            compare(key, element, new[key], case.get("update", {}).get(key, {}))
        else:
            unasked.append(f"{key} was removed")

    added, wanted = [element for key, element in new.items() if key not in old], case.get("add", [])
    pairs = pair_up([[i for i, element in enumerate(added) if named(want["label"], element)] for want in wanted])
    for w, want in enumerate(wanted):
        if w not in pairs:
            missing.append(f"{want['label'][0]!r} was not added")
            continue
        element = added[pairs[w]]
        names = [name for name in want if name not in ("label", "after")]
        missing += [
            f"new {name} is {element.get(name)!r}" for name in names if not fits(name, want[name], element, new)
        ]
        unasked += [f"{element['label']!r} is conditional"] * ("show_if" in element and "show_if" not in want)
        if "after" in want and ([None, *new][list(new).index(element["key"])]) != want["after"]:
            missing.append(f"{element['label']!r} is in the wrong place")
    unasked += [f"{element['label']!r} was added" for i, element in enumerate(added) if i not in pairs.values()]

    order, unmoved = [key for key in new if key in old], [key for key in old if key in new]
    if order != [key for key in case.get("order", unmoved) if key in new]:
        (missing if "order" in case and order == unmoved else unasked).append(f"the order is {order}")
    return missing, unasked


def play(case, url, token):
    def call(path, body=None):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(f"{url}/api/v1{path}", data, headers), timeout=900) as reply:
            return json.load(reply)

    form = f"/forms/{call('/forms', FORMS[case['form']])['form_id']}"
    before, talk = call(form)["definition"], call(f"{form}/conversation", {})["conversation_id"]
    unmet = []
    for text in case["turns"]:
        started = time.perf_counter()
        result = call(f"/conversations/{talk}/messages", {"text": text})
        seconds, unmet = time.perf_counter() - started, unmet + result["unmet"]
    after = call(form)
    missing, unasked = judge(case, before, with_plain_uniqueness(after["definition"]))
    unasked += ["it was published"] * (after["status"] != "draft")
    # Words quoted back from the message are no answer.
    if not contains(fold(result["reply"]).replace(fold(text).strip(" .?!。"), ""), case.get("says", [])):
        missing.append(f"the reply is {result['reply'][:120]!r}")
    if case["kind"] == "cannot" and not result["unmet"]:
        missing.append("nothing is named as not done")
    if case["kind"] == "talk" and result["unmet"]:
        missing.append("an answerable question is named as not done")
    return missing, unasked, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--url", required=True)
    parser.add_argument("--token", required=True)
    parser.add_argument("--only", default="", help="an id prefix or a kind")
    parser.add_argument("--every", type=int, default=1, help="take every Nth case")
    parser.add_argument("-v", "--verbose", action="store_true")
    args = parser.parse_args()

    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    groups, harmed, times = defaultdict(list), [], []
    for case in [c for c in cases if c["id"].startswith(args.only) or c["kind"] == args.only][:: args.every]:
        try:
            missing, unasked, seconds = play(case, args.url, args.token)
            times.append(seconds)
        except (OSError, KeyError, TypeError, ValueError) as error:
            missing, unasked = [f"failed: {error!r}"], []
        for group in ("all", case["id"][:2], case["kind"]):
            groups[group].append(not missing and not unasked)
        harmed.append(bool(unasked))
        if args.verbose and (missing or unasked):
            print(f"{case['id']} {case['turns']}: {'; '.join(missing + [f'UNASKED {u}' for u in unasked])}", flush=True)
    print(", ".join(f"{name} {share(flags)}" for name, flags in sorted(groups.items())))
    print(f"median turn {statistics.median(times or [0]):.3f} s")
    print(f"right {share(groups['all'])}; changed something unasked {share(harmed)}")


if __name__ == "__main__":
    main()
