"""Score a running server on how well it turns chat requests into forms.

    python -m benchmarks.score CASES.jsonl --url http://127.0.0.1:8000 --token TOKEN [--only TEXT] [--every N] [-v]
    python -m benchmarks.score CASES.jsonl --results RESULTS.jsonl      (lines of {"id", "definition"})

A case is right only when the whole form is. cases/README.md describes the cases.
"""

import argparse
import json
import operator
import re
import statistics
import time
import unicodedata
import urllib.request
from collections import defaultdict
from pathlib import Path

NOT_INPUTS = {"heading", "paragraph", "page_break", "hidden", "calculated"}
LIMITS = ("min", "max", "min_length", "max_length")
ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
INSTRUCTION_IN_LABEL = re.compile(
    r"[(\[【]\s*(required|optional|mandatory|drop-?down|radio|checkbox|必填|选填|選填|下拉|单选|多选)|\*"
)
NEGATIVE = re.compile(r"\b(no|not)\b|[否不没沒无無]")


def fold(text):
    return unicodedata.normalize("NFKC", str(text)).casefold()


def named(aliases, element):
    return any(fold(alias) in fold(element.get("label", "")) for alias in aliases)


def pair_up(candidates):
    """A largest one-to-one matching; candidates[i] lists item i's partners, best first."""
    owner = {}

    def place(item, seen):
        for partner in sorted(candidates[item], key=lambda p: p in owner):
            if partner not in seen:
                seen.add(partner)
                if partner not in owner or place(owner[partner], seen):
                    owner[partner] = item
                    return True
        return False

    for item in range(len(candidates)):
        place(item, set())
    return {item: partner for partner, item in owner.items()}


def match_options(fragments, element):
    """Map each expected fragment to the value of its own option."""
    options = element.get("options") or []
    shortest_first = sorted(range(len(options)), key=lambda i: len(options[i]["label"]))
    pairs = pair_up([[i for i in shortest_first if named([f], options[i])] for f in fragments])
    return {fragments[f]: options[i]["value"] for f, i in pairs.items()}


def holds(condition, answers):
    if "all" in condition:
        return all(holds(part, answers) for part in condition["all"])
    if "any" in condition:
        return any(holds(part, answers) for part in condition["any"])
    if "not" in condition:
        return not holds(condition["not"], answers)
    answer, op, value = answers.get(condition["field"]), condition["op"], condition.get("value")
    if answer is None:
        return False
    if op == "answered":
        return True
    if op in ORDERINGS:
        return ORDERINGS[op](float(answer), float(value))
    same = value in answer if isinstance(answer, list) else answer == value
    return not same if op == "not_equals" else same


def as_answer(sample, expected, element):
    """The stored answer that a respondent who means `sample` would give."""
    if isinstance(sample, bool) and element.get("options"):
        fits = (o for o in element["options"] if bool(NEGATIVE.search(fold(o["label"]))) != sample)
        return next(fits, {}).get("value")
    if isinstance(sample, str):
        value = match_options(expected["options"], element).get(sample)
        return [value] if element["type"] == "checkboxes" else value
    return sample


def logic_faults(field, element, fields, found):
    if "shown_if" not in field:
        return
    if not element.get("show_if") or field["shown_if"] not in found:
        yield "is not conditional"
        return
    # Answer the whole chain of controlling questions, so that a rule may repeat its parent's.
    answers, link = {}, fields[field["shown_if"]]
    while link.get("shown_for") and link["shown_if"] in found:
        above = found[link["shown_if"]]
        answers[above["key"]] = as_answer(link["shown_for"][0], fields[link["shown_if"]], above)
        link = fields[link["shown_if"]]
    control = found[field["shown_if"]]
    for want, samples in ((True, field.get("shown_for", [])), (False, field.get("hidden_for", []))):
        for sample in samples:
            answers[control["key"]] = as_answer(sample, fields[field["shown_if"]], control)
            if holds(element["show_if"], answers) != want:
                yield f"should be {'shown' if want else 'hidden'} for {sample!r}"


def field_faults(field, element, fields, found, exact):
    if element["type"] not in field["type"]:
        yield f"is {element['type']}, not {'/'.join(field['type'])}"
    if INSTRUCTION_IN_LABEL.search(fold(element["label"])):
        yield f"has an instruction in its label {element['label']!r}"
    if "required" in field and bool(element.get("required")) != field["required"]:
        yield f"required should be {field['required']}"
    for limit in LIMITS:
        if limit in field and element.get(limit) != field[limit]:
            yield f"{limit} is {element.get(limit)}, not {field[limit]}"
    if "options" in field:
        labels = [option["label"] for option in element.get("options") or []]
        if not len(labels) == len(match_options(field["options"], element)) == len(field["options"]):
            yield f"options are {labels}, not {field['options']}"
    if "matches" in field and element.get("match_field") != found.get(field["matches"], {}).get("key", 0):
        yield "does not repeat the right field"
    if exact and "shown_if" not in field and element.get("show_if"):
        yield "should always be shown"
    yield from logic_faults(field, element, fields, found)


def judge(case, definition):
    """Return what is wrong with the form, and how many expected fields are wholly right."""
    fields = case["fields"]
    inputs = [e for e in (definition or {}).get("elements", []) if e["type"] not in NOT_INPUTS]
    if not fields:
        return (["built a form instead of asking"] if inputs else []), 0
    if not inputs:
        return ["no form"], 0

    def partners(field, typed):
        return [
            i
            for i, element in enumerate(inputs)
            if named(field["label"], element) and (not typed or element["type"] in field["type"])
        ]

    pairs = pair_up([partners(field, typed=True) for field in fields])
    for f, field in enumerate(fields):
        spare = [i for i in partners(field, typed=False) if i not in pairs.values()]
        if f not in pairs and spare:
            pairs[f] = spare[0]
    found = {f: inputs[i] for f, i in pairs.items()}

    faults, right = [], 0
    for f, field in enumerate(fields):
        wrong = list(field_faults(field, found[f], fields, found, case["exact"])) if f in found else ["is missing"]
        faults += [f"{field['label'][0]!r} {fault}" for fault in wrong]
        right += not wrong
    for i, element in enumerate(inputs):
        unwanted = case["exact"] or any(named(aliases, element) for aliases in case["absent"])
        if unwanted and i not in pairs.values():
            faults.append(f"{element['label']!r} was not asked for")
    positions = [pairs[f] for f in sorted(pairs)]
    if case["ordered"] and positions != sorted(positions):
        faults.append("the order is wrong")
    return faults, right


def converse(url, token, turns):
    def post(path, body):
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        request = urllib.request.Request(f"{url}/api/v1{path}", json.dumps(body).encode(), headers)
        with urllib.request.urlopen(request, timeout=900) as reply:
            return json.load(reply)

    conversation = post("/conversations", {})["conversation_id"]
    unmet, seconds, planners = [], [], set()
    for text in turns:
        started = time.perf_counter()
        result = post(f"/conversations/{conversation}/messages", {"text": text})
        seconds.append(time.perf_counter() - started)
        unmet += result["unmet"]
        planners.add(result["planner"])
    return {"definition": result["definition"], "unmet": unmet, "seconds": seconds, "planners": planners}


def share(flags):
    return f"{sum(flags)}/{len(flags)} ({sum(flags) / max(len(flags), 1):.0%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--url")
    parser.add_argument("--token")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--only", default="", help="an id prefix, a kind or a style")
    parser.add_argument("--every", type=int, default=1, help="take every Nth case")
    parser.add_argument("-v", "--verbose", action="store_true")
    args = parser.parse_args()
    if not args.results and not (args.url and args.token):
        parser.error("give --url and --token, or --results")

    cases = [json.loads(line) for line in args.cases.read_text("utf-8").splitlines()]
    cases = [c for c in cases if c["id"].startswith(args.only) or args.only in (c["kind"], c["style"])]
    cases = cases[:: args.every]
    if args.results:
        saved = {r["id"]: r for r in map(json.loads, args.results.read_text("utf-8").splitlines())}
        cases = [case for case in cases if case["id"] in saved]

    groups, silent, alarms, seconds, fields_right, by_model = defaultdict(list), [], [], [], 0, []
    for case in cases:
        try:
            result = saved[case["id"]] if args.results else converse(args.url, args.token, case["turns"])
            faults, right = judge(case, result["definition"])
        except (OSError, KeyError, TypeError, ValueError) as error:
            result, faults, right = {}, [f"failed: {error!r}"], 0
        for group in ("all", case["style"], case["lang"], case["kind"]):
            groups[group].append(not faults)
        # Asking a question in place of building is a miss, but not a silent one.
        spoke_up = bool(result.get("unmet")) or faults == ["no form"]
        silent.append(bool(faults) and not spoke_up)
        if not faults and case["fields"]:
            alarms.append(spoke_up)
        fields_right += right
        seconds += result.get("seconds", [])
        by_model.append(set(result.get("planners", ())) == {"model"})
        if faults and args.verbose:
            print(f"{case['id']}: {'; '.join(faults)}", flush=True)

    print(", ".join(f"{name} {share(flags)}" for name, flags in sorted(groups.items())))
    print(f"fields right {fields_right}/{sum(len(case['fields']) for case in cases)}")
    if seconds:
        print(f"median turn {statistics.median(seconds):.3f} s; answered by the model {share(by_model)}")
    print(
        f"plain {share(groups['plain'])}; messy {share(groups['messy'])};"
        f" wrong in silence {share(silent)}; needless warnings {share(alarms)}"
    )


if __name__ == "__main__":
    main()
