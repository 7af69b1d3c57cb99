from itertools import product
from random import Random

from forms_backend.definition.checks import validate
from forms_backend.fields import patterns


def random_pattern(random, depth=3):
    if not depth:
        return random.choice(["a", "b", "[ab]", "[^a]", ".", r"\x61"])
    first, second = (random_pattern(random, random.randrange(depth)) for _ in range(2))
    repeat = random.choice(["*", "+", "?", "{2}", "{2,3}", "{3,}", "+?"])
    return random.choice([first + second, f"{first}|{second}", f"({first}|{second})", f"(?:{first}){repeat}"])


def test_a_pattern_is_refused_exactly_when_no_text_of_an_allowed_length_matches(form_of):
    random = Random(0)
    for _ in range(300):
        pattern, fewest = random_pattern(random), random.randint(1, 5)
        most = fewest + random.randint(0, 1)
        texts = ("".join(letters) for length in range(fewest, most + 1) for letters in product("ab", repeat=length))
        expected = [] if any(patterns.allows(pattern, text) for text in texts) else ["unsatisfiable"]
        question = {"type": "text", "label": "Q", "validation_regex": pattern, "min_length": fewest, "max_length": most}
        assert [problem.code for problem in validate(form_of(question)).problems] == expected, question
