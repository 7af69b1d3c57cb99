"""Are the same questions visible in an imported survey as in survey-core, for random answers?

    npm install --prefix /tmp/sjs survey-core
    NODE_PATH=/tmp/sjs/node_modules python -m benchmarks.imports.surveyjs [SURVEY.json ...]

Without a file, it makes up surveys. A question that the import names as having lost its condition is counted apart.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from formagent.imports import reading  # noqa: E402
from formagent.imports.draft import lost_condition, lost_formula  # noqa: E402
from forms_backend.definition.answers import read_answers  # noqa: E402

KINDS = [
    {"type": "radiogroup", "choices": ["red", "Dark red", "blue"]},
    {"type": "dropdown", "choices": [0, 1, 2, 3]},
    {"type": "checkbox", "choices": ["red", "blue", "green"]},
    {"type": "boolean"},
    {"type": "rating"},
    {"type": "text", "inputType": "number"},
    {"type": "text", "inputType": "date"},
    {"type": "comment"},
]


def comparison(chance, question):
    name, choices = "{" + chance.choice([str, str.upper])(question["name"]) + "}", question.get("choices")
    if chance.random() < 0.15:
        return f"{name} {chance.choice(['empty', 'notempty'])}"
    if question["type"] == "boolean":
        return chance.choice(
            [name, f"!{name}", f"{name} = true", f"{name} = false", f"{name} != true", f"{name} <> false"]
        )
    if choices and chance.random() < 0.4:
        lists = ["anyof", "noneof", *(["allof", "contains", "=", "!="] if question["type"] == "checkbox" else [])]
        return f"{name} {chance.choice(lists)} {chance.sample(choices, chance.randint(1, 2))}"
    if choices and isinstance(choices[0], str):
        ops = ["contains", "notcontains", *([] if question["type"] == "checkbox" else ["=", "==", "!="])]
        return f"{name} {chance.choice(ops)} '{chance.choice([str, str.upper])(chance.choice(choices))}'"
    if question["type"] == "comment":
        op, text = (
            chance.choice(["=", "!=", "contains", "notcontains"]),
            chance.choice(["北京", "上海", "北京市", "yes"]),
        )
        return f"{name} {op} '{text}'"
    value = "'2030-05-10'" if question.get("inputType") == "date" else chance.choice([0, 1, 2, "'3'"])
    return f"{name} {chance.choice(['=', '!=', '<', '<=', '>', '>='])} {value}"


def condition(chance, earlier, depth=2):
    if not depth or chance.random() < 0.5:
        return comparison(chance, chance.choice(earlier))
    parts = [condition(chance, earlier, depth - 1) for _part in range(chance.randint(2, 3))]
    joined = parts[0] + "".join(f" {chance.choice(['and', 'or', '&&', '||'])} {part}" for part in parts[1:])
    return chance.choice(["({})", "({})", "!({})"]).format(joined)


def made_up(seed):
    chance, earlier, pages = random.Random(seed), [], []

    def sometimes(part, share):
        return part | ({"visibleIf": condition(chance, earlier)} if earlier and chance.random() < share else {})

    def question():
        name = f"q{len(earlier)}"
        numbers = [
            each for each in earlier if each.get("inputType") == "number" or each["type"] in ("rating", "dropdown")
        ]
        if len(numbers) > 1 and chance.random() < 0.1:
            first, second = (each["name"] for each in chance.sample(numbers, 2))
            earlier.append({"type": "expression", "name": name, "expression": f"{{{first}}} + 2 * {{{second}}}"})
        else:
            earlier.append(sometimes({**chance.choice(KINDS), "name": name}, 0.6))
        return earlier[-1]

    for number in range(3):
        page = sometimes({"name": f"page{number}"}, 0.3) | {"elements": [question() for _each in range(4)]}
        panel = sometimes({"type": "panel", "name": f"panel{number}"}, 0.5) | {"elements": [question(), question()]}
        pages.append(page | {"elements": [*page["elements"], panel]})
    return {"pages": pages}


def questions_in(part, lost, is_lost=False):
    """Each question, and whether it lost a condition of its own or of what it is in."""
    title = part.get("title", {}).get("default") if isinstance(part.get("title"), dict) else part.get("title")
    is_lost = is_lost or any(
        note.startswith(f"“{(title or part.get('name', '-'))[:50]}") and (title or f"“{part['name']}”" in note)
        for note in lost
    )
    inside = part.get("pages") or part.get("elements") or []
    return [each for child in inside for each in questions_in(child, lost, is_lost)] if inside else [(part, is_lost)]


def compare(survey, runs, tally):
    imported = reading.read("survey.json", json.dumps(survey).encode())
    definition = imported.definition
    for element in definition["elements"]:
        element["required"] = False
    lost = [note for note in imported.not_imported if lost_condition() in note or lost_formula() in note]
    questions = questions_in(survey, lost)
    keys = {element["key"] for element in definition["elements"]}
    compared = {each["name"] for each, is_lost in questions if not is_lost and each["type"] != "html"}
    tally.update(
        {"conditions": imported.counts[lost_condition()], "named as lost": imported.counts[f"{lost_condition()} lost"]}
    )
    for run in runs:
        posted = {
            name: [as_posted(part) for part in (answer if isinstance(answer, list) else [answer])]
            for name, answer in run["answers"].items()
        }
        ours, theirs = set(read_answers(definition, posted).shown) & keys & compared, set(run["visible"]) & compared
        tally.update(
            {
                "sets of answers": 1,
                "compared": len(compared),
                "hidden there": len(compared - theirs),
                "different": len(ours ^ theirs),
            }
        )
        if ours != theirs and tally["different"] < 20:
            print(
                "differs:",
                [each for each, _lost in questions if each["name"] in ours ^ theirs],
                run["answers"],
                file=sys.stderr,
            )


def as_posted(answer):
    return ("yes" if answer else "no") if isinstance(answer, bool) else str(answer)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--surveys", type=int, default=50, help="how many to make up")
    parser.add_argument("--answers", type=int, default=1000, help="sets of answers for each survey")
    options = parser.parse_args()
    surveys = [json.loads(path.read_bytes()) for path in options.files] or [*map(made_up, range(options.surveys))]
    task = json.dumps({"surveys": surveys, "rounds": options.answers})
    script = Path(__file__).with_name("survey_core.js")
    lines = subprocess.run(
        ["node", script], input=task, stdout=subprocess.PIPE, text=True, check=True
    ).stdout.splitlines()
    tally = Counter()
    for number, survey in enumerate(surveys):
        compare(survey, map(json.loads, lines[number * options.answers : (number + 1) * options.answers]), tally)
    print(f"{len(surveys)} surveys:", ", ".join(f"{count:,} {what}" for what, count in tally.items()))
    sys.exit(bool(tally["different"]))


if __name__ == "__main__":
    main()
