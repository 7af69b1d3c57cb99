"""Times `validate` on made-up forms. Run it from the checkout: python -m benchmarks.validation"""

import os
import platform
import statistics
import tempfile
import time
from random import Random

import django

RUNS = 5
OPTIONS = [{"label": f"Option {number}", "price": number} for number in range(5)]
# Each kind of question, with a test that some answer to it passes.
KINDS = [
    ({"type": "yes_no"}, {"op": "equals", "value": True}),
    ({"type": "yes_no"}, {"op": "answered"}),
    ({"type": "radio", "options": OPTIONS}, {"op": "equals", "value": "Option 3"}),
    ({"type": "checkboxes", "options": OPTIONS, "max": 3}, {"op": "includes", "value": "Option 1"}),
    ({"type": "number", "min": 0, "max": 120}, {"op": "gte", "value": 18}),
    ({"type": "date"}, {"op": "lt", "value": "2010-01-01"}),
    ({"type": "text", "validation_regex": r"[A-Z]{2}\d{6}"}, {"op": "answered"}),
    ({"type": "email"}, {"op": "answered"}),
    ({"type": "phone"}, {"op": "answered"}),
]


def question(number: int, properties: dict) -> dict:
    return {"key": f"q{number}", "label": f"Question {number}", "required": number % 3 == 0, **properties}


def mixed(size: int) -> list[dict]:
    """Every second question hangs on up to three earlier ones. Some of these conditions contradict each other."""
    random = Random(size)
    kinds = [random.choice(KINDS) for _ in range(size)]
    elements = [question(number, properties) for number, (properties, _test) in enumerate(kinds)]
    for number in range(1, size, 2):
        sources = random.sample(range(number), min(number, random.randint(1, 3)))
        tests = [{"field": f"q{source}", **kinds[source][1]} for source in sources]
        tests = [{"not": test} if random.random() < 0.3 else test for test in tests]
        elements[number]["show_if"] = {random.choice(["all", "any"]): tests}
    return elements


def chain(size: int) -> list[dict]:
    """Each question hangs on the one before it."""
    links = ({"show_if": {"field": f"q{number}", "op": "equals", "value": True}} for number in range(size - 1))
    return [question(number, {"type": "yes_no", **link}) for number, link in enumerate([{}, *links])]


def fan(size: int) -> list[dict]:
    """One list, and a question for each of its options: no two can be shown together."""
    options = [f"Option {number}" for number in range(1, size)]
    tests = ({"field": "q0", "op": "equals", "value": option} for option in options)
    branches = (question(number, {"type": "text", "show_if": test}) for number, test in enumerate(tests, 1))
    return [question(0, {"type": "select", "options": options}), *branches]


def report() -> None:
    from forms_backend.definition.checks import validate
    from forms_backend.definition.normal_form import normalise

    print(f"Python {platform.python_version()}, {platform.machine()}; CPU time over {RUNS} runs\n")
    print("| Form | Questions | Conditions | Median ms | Slowest ms | Errors | Undecided |\n" + "|---" * 7 + "|")
    for shape in (mixed, chain, fan):
        for size in (100, 1000):
            definition, times = normalise({"name": "Benchmark", "elements": shape(size)}), []
            for _ in range(RUNS):
                start = time.process_time()
                verdict = validate(definition)
                times.append((time.process_time() - start) * 1000)
            conditions = sum("show_if" in element for element in definition["elements"])
            errors = sum(problem.severity == "error" for problem in verdict.problems)
            row = [shape.__name__, size, conditions, round(statistics.median(times)), round(max(times)), errors]
            print("|", " | ".join(map(str, [*row, len(verdict.problems) - errors])), "|")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(DJANGO_SETTINGS_MODULE="formagent.settings", FORMAGENT_DATA_DIR=data)
        django.setup()
        report()
