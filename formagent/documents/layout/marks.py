"""From the questions of a paper to marked elements, and from a key as people write it to `correct`."""

import re
from typing import Any

from formagent.documents.layout.elements import Json, worded
from formagent.documents.layout.keys import TRUTHS, is_true_or_false, letters_in, points_each, points_in_all
from formagent.documents.layout.lines import Item
from forms_backend.fields.characters import folded, narrow

LONGEST_KEY = 40  # characters; nobody types a longer answer word for word
IDENTITY = (
    r"(?:(?:your|full|student|pupil)(?:'s)? )*(?:name|class|id|number)|(?:学生|你的)?(?:姓名|名字)|班级|学号|工号|部门"
)
_ESSAY = re.compile(
    r"^(?:explain|describe|discuss|why|write)\b|essay|简述|简答|问答|论述|谈谈|为什么|作文", re.IGNORECASE
)
_SEVERAL = re.compile(r"多选|多项|不定项|all that apply|(?:select|choose|tick) (?:all|two|three)", re.IGNORECASE)
_OR = re.compile(r" / |,? or |或者?|\|")


def is_identity(label: str) -> bool:
    return bool(re.fullmatch(IDENTITY, folded(label).strip(":_ *?")))


def marked_element(item: Item, questions: list[Item], each: float | None) -> Json:
    """`each` is what the paper says that every question is worth."""
    element = worded(item)[0]
    if is_identity(element["label"]) and not (item.key or item.options):
        return element | {"type": "text", "required": True}
    in_all = points_in_all(item.section)
    share = in_all and round(in_all / sum(other.section == item.section for other in questions), 2)
    points = next(points for points in (item.points, points_each(item.section), share, each, 1) if points is not None)
    explanation = {"explanation": item.explanation} if item.explanation else {}
    return {**element, "points": points, **explanation, **_kind_and_key(item)}


def options_meant(key: str, labels: list[str]) -> list[str]:
    """By their words, or else by their letters. Empty unless all of the key is understood."""
    by_words = {folded(label).strip("."): label for label in labels}
    parts = [folded(part).strip(".") for part in re.split(r",|，|、| and | or |和|或", key) if part.strip()]
    if (whole := folded(key).strip(".")) in by_words:
        return [by_words[whole]]
    if whole in TRUTHS and (same := [by_words[words] for words in by_words if TRUTHS.get(words) is TRUTHS[whole]]):
        return same[:1]
    if all(part in by_words for part in parts):
        return [by_words[part] for part in parts]
    return [labels[place] for place in letters_in(key, len(labels))]


def alternatives_in(key: str) -> list[str]:
    return [part.strip() for part in _OR.split(key.rstrip(".。")) if part.strip()]


def _kind_and_key(item: Item) -> Json:
    key, options = item.key, list(dict.fromkeys(item.options))
    truth = TRUTHS.get(folded(key).strip("."), False if key.upper() == "X" and is_true_or_false(item) else None)
    if not options and (truth is not None or (is_true_or_false(item) and not key)):
        options = ["True", "False"] if item.stem.isascii() or (key.isascii() and len(key) > 1) else ["对", "错"]
        return {"type": "radio", "options": options, "correct": [] if truth is None else [options[not truth]]}
    if options:
        right = options_meant(key, item.options)
        is_several = _SEVERAL.search(f"{item.section} {item.stem}") or (len(right) > 1 and not _OR.search(key))
        # "Both A and B" means nothing without the letters.
        needs_letters = any(re.search(r"\b[A-D] ?(?:and|or|&|和|与|、) ?[A-D]\b", text, re.ASCII) for text in options)
        shown = {text: f"{chr(65 + place)}. {text}" if needs_letters else text for place, text in enumerate(options)}
        kind = "checkboxes" if is_several else "radio"
        return {"type": kind, "options": list(shown.values()), "correct": [shown[text] for text in right]}
    accepted: list[Any] = alternatives_in(key)
    if _ESSAY.search(item.stem) or _ESSAY.search(item.section) or any(len(text) > LONGEST_KEY for text in accepted):
        model_answer = "\n".join(filter(None, [key, item.explanation]))
        is_short = accepted and all(len(text) < 8 for text in accepted) and key not in ("略", "(略)", "（略）")
        if not is_short:
            return {"type": "textarea", "explanation": model_answer}
    is_number = accepted and all(re.fullmatch(r"-?(?:0|[1-9]\d{0,11})(?:\.\d+)?", narrow(text)) for text in accepted)
    return {"type": "number" if is_number else "text", "correct": accepted}
