"""From an item to the form's elements: its type, its wording and its options."""

import re
from collections.abc import Callable
from typing import Any

from formagent.documents import wording
from formagent.documents.layout import answers
from formagent.documents.layout.conditions import is_instruction, without_jump
from formagent.documents.layout.lines import BOXES, Item, Steps
from formagent.documents.questionnaire import BLANK, TIMES, width, without_stars
from forms_backend import limits
from forms_backend.fields import FIELD_TYPES

Json = dict[str, Any]
TypeOf = Callable[[str], str | None]  # the type that a label such as "Mobile" implies

MOST_RADIO_BUTTONS = 12
LONGEST_NAME = 45  # A longer label is a sentence, and one word in it says nothing of its type.
_ASIDE = re.compile(r"\s*[(（\[【]([^()（）\[\]【】]*)[)）\]】]")
_REQUIRED = wording.pattern("required|mandatory|compulsory|必[填答选][题项]?")
_OPTIONAL = wording.pattern("optional|选填|可选|非必填")
_TYPES = {
    "checkboxes": r"(?:please )?(?:tick|select|check|choose|circle|mark) all.*|check ?box(?:es)?"
    r"|multi(?:ple)?[ -]?select"
    "|可?[多复]选[题框]?",
    "select": "drop[ -]?down|select|list|下拉[框题]?",
    "radio": r"radio|(?:single|multiple)[ -](?:choice|select|answer)|(?:please )?(?:tick|select|choose|circle"
    r"|mark|check)"
    r"(?: only)? one(?: \w+)?|单选[题框]?",
    "yes_no": "yes ?/? ?no|y ?/ ?n|是/否|判断题?",
    "textarea": r"long (?:text|answer)|paragraph|open[ -](?:ended|response|text)|free text|简答题?|问答题?"
    r"|多行(?:文本)?",
    "text": "short (?:text|answer)|填空题?|(?:单行)?文本",
    "scale": "(?:linear )?scale|量表题|打分题",
    "matrix": r"矩阵\w*",
    "file": "file upload|upload|上传|附件|文件",
    "url": "link",
    "phone": "tel",
    "number": "数字",
    "date": "日期",
    "rating": "评分题?",
    "ranking": "排序题?|请在中括号内依次填入数字",
}
_RANKING = wording.pattern(r"\brank\b|in order of|排序")
_LONG_ANSWER = wording.pattern(
    r"\b(?:why|describe|explain|justify|comments?|suggestions?|feedback|anything|tell us|improve\w*|elaborate)\b",
    "为什么|建议|意见|看法|想法|简述|描述|谈谈",
)
_ASKS_FOR = wording.pattern(r"(?:what(?: is|['’]s)|please (?:enter|give|provide|state)|enter) (?:your|the) (.{1,30})")
_NUMBER_WORDS = {"two": 2, "three": 3, "four": 4, "five": 5, "两": 2, "二": 2, "三": 3, "四": 4, "五": 5}


def elements_of(item: Item, type_of: TypeOf, has_round_boxes: bool) -> list[Json]:
    if item.kind == "heading":
        return [{"type": "heading", "label": heading_of(item.stem)}]
    if item.kind == "prose":
        return [{"type": "paragraph", "label": item.stem[: limits.MAX_PROSE_LENGTH]}]
    if item.kind == "group":
        asked = [question_of(Item("question", label, item.lines), type_of, False) for label in item.rows]
        label = _tidied(item.stem) or " / ".join(item.rows)
        return [{"type": "group", "label": label[: limits.MAX_LABEL_LENGTH], "elements": asked}]
    are_whole = not item.stem and all(row.endswith(("?", "？")) for row in item.rows)
    if item.rows and (are_whole or len(item.rows) == 1 or len(item.options) > limits.MAX_MATRIX_COLUMNS):
        lead_in = [{"type": "paragraph", "label": item.stem}] if item.stem else []
        rows = [Item("question", row, item.lines, options=item.options) for row in item.rows]
        return lead_in + [question_of(row, type_of, False) for row in rows]
    return [question_of(item, type_of, has_round_boxes)]


def heading_of(words: str) -> str:
    bare = re.sub(r"^(?:[一二三四五六七八九十]{1,2}[、.．]|[^\w(（“\"《$]+)\s*", "", words).rstrip(":： ")
    return " ".join((bare or words).split())[: limits.MAX_NAME_LENGTH]


def question_of(item: Item, type_of: TypeOf, has_round_boxes: bool) -> Json:
    element, named = worded(item)
    told = " ".join([item.stem, *item.notes])
    labels = _labels(item.options)
    if item.rows:
        rows = [_tidied(re.sub(r"^(?:[A-Z]{0,3}\d{1,3}[.)、]|0\d|Q\d+)\s*(?=\D)", "", row)) or row for row in item.rows]
        rows = list(dict.fromkeys(row[: limits.MAX_OPTION_LENGTH] for row in rows))[: limits.MAX_MATRIX_ROWS]
        element["label"] = element["label"] or heading_of(item.section) or f"{labels[0]} – {labels[-1]}"
        return element | {"type": "matrix", "rows": rows, "options": labels}
    if steps := item.steps or _numbered_steps(labels, told):
        return element | _scale(steps)
    if len(labels) > 1:
        is_several = has_round_boxes and item.boxes == "box" and len(labels) > 2 and not wording.is_scale(labels)
        return element | _choice(labels, told, named or ("checkboxes" if is_several else None))
    if labels:  # One box is there to be ticked.
        return element | {"type": "consent", "label": labels[0], "help": element["label"]}
    kind = "consent" if item.lines[0].style in BOXES else _open_type(item, element["label"], named, type_of)
    element["label"] = element["label"].removesuffix("." * (kind == "file"))
    return element | {"type": kind} | ({"min": 1, "max": 5} if FIELD_TYPES[kind].is_stepped else {})


def worded(item: Item) -> tuple[Json, str | None]:
    """The label, the help and whether it is required. Also the type that a note in brackets names."""
    label, named, notes = item.stem, None, []
    is_starred = re.search(r"^\*|\*(?=[\s:：_(（\[]|$)", re.sub(TIMES, "×", label))
    element: Json = {"required": True} if is_starred else {}
    for aside in list(_ASIDE.finditer(label)):
        parts = [part.strip() for part in re.split("[,，;；]", aside[1])]
        rest = [
            part for part in parts if not (_type_named(part) or _REQUIRED.fullmatch(part) or _OPTIONAL.fullmatch(part))
        ]
        is_after_label = label[: aside.start()].endswith((":", "：")) and not label[aside.end() :].strip("_:： ")
        if aside[1].startswith("help: "):
            notes.append(aside[1].removeprefix("help: "))
        elif len(rest) < len(parts) or is_after_label:
            notes += [(", " if aside[1].isascii() else "，").join(rest)]
            named = next(filter(None, map(_type_named, parts)), named)
            element |= {"required": True} if any(map(_REQUIRED.fullmatch, parts)) else {}
            element |= {"required": False} if any(map(_OPTIONAL.fullmatch, parts)) else {}
        else:
            continue
        label = label.replace(aside[0], "")
    for note in item.notes:
        kind = _type_named(wording.DETAIL.sub("", note).strip(" .。"))
        named = kind or named
        notes += [] if kind or wording.HOW_TO_ANSWER.fullmatch(note) or is_instruction(note) else [note]
    label = _tidied(label)
    if len(label) > limits.MAX_LABEL_LENGTH:
        label, notes = label[: limits.MAX_LABEL_LENGTH], [label[limits.MAX_LABEL_LENGTH :], *notes]
    help_text = "\n".join(filter(None, notes))[: limits.MAX_PROSE_LENGTH]
    return element | {"label": label} | ({"help": help_text} if help_text else {}), named


def _type_named(words: str) -> str | None:
    named = (kind for kind, source in _TYPES.items() if re.fullmatch(source, words, re.IGNORECASE))
    return next(named, words.lower() if words.lower() in FIELD_TYPES and FIELD_TYPES[words.lower()].is_input else None)


def _tidied(label: str) -> str:
    """A blank in the midst of a sentence is part of its wording."""
    label = without_stars(r"^\*+|\*+(?=[\s:：_(（]|$)", re.sub(" +", " ", label).strip())
    label = re.sub(rf"(?<=[:：?？]) ?{BLANK}", "", label).strip()
    return re.sub(r"[\s_:：/-]+$", "", label).lstrip("_:： ")


def _labels(options: list[str]) -> list[str]:
    labels = [" ".join(without_jump(label).split()) for label in options]
    if all(re.search(r"\S  ?\(\d+\)[ _]*$", label) for label in labels):  # the codes of an export
        labels = [re.sub(r" \(\d+\)(?=[ _]*$)", "", label) for label in labels]
    if all(re.match(r"[A-Za-z][.、．)]", label) for label in labels):
        labels = [label[2:].strip() or label for label in labels]
    labels = [label if wording.OTHER.fullmatch(label) else label.strip("_:：;； ") for label in labels]
    return list(dict.fromkeys(label[: limits.MAX_OPTION_LENGTH] for label in labels if label))


def _numbered_steps(labels: list[str], told: str) -> Steps | None:
    """Options that are the numbers from 0 or 1 up, of which the first and the last may have a name."""
    found = [re.fullmatch(r"(\d{1,2})\b\W*(.*?)\)?", label) for label in labels]
    if len(labels) < 3 or not all(found) or any(step[2] for step in found[1:-1] if step):
        return None
    names = {int(step[1]): step[2] for step in found if step}
    low, high = min(names), max(names)
    if (
        low > 1
        or sorted(names) != list(range(low, high + 1))
        or re.search("(?i)more|以上", names[high])
        or re.search("(?i)how many|几", told)
    ):
        return None
    legend = answers.legend_in(told)
    return Steps(low, high, {step: name for step, name in names.items() if name} or (legend.names if legend else {}))


def _scale(steps: Steps) -> Json:
    if all(steps.names.get(step) for step in range(steps.low, steps.high + 1)):
        return {"type": "radio", "options": list(dict.fromkeys(steps.labels))}
    ends = {"min_label": steps.names.get(steps.low), "max_label": steps.names.get(steps.high)}
    return {"type": "scale", "min": steps.low, "max": steps.high} | {
        end: name[:100] for end, name in ends.items() if name
    }


def _choice(labels: list[str], told: str, named: str | None) -> Json:
    if is_yes_no(labels):
        return {"type": "yes_no"}
    options: list[Any] = list(labels)
    for place, label in enumerate(labels):
        if found := wording.OTHER.fullmatch(label):
            has_box = bool(found["box"].strip(" .")) or ".." in label
            options[place] = {"label": found["label"], "other": True} if has_box else found["label"]
    is_single = named in ("radio", "select") or wording.is_scale(labels)
    if (named == "ranking" or (_RANKING.search(told) and not is_single)) and len(labels) <= limits.MAX_RANKED:
        return {"type": "ranking", "options": [label.strip("_ ") for label in labels]}
    if named == "checkboxes" or wording.SEVERAL.search(told) or ("哪些" in told and not is_single):
        most = wording.AT_MOST.search(told)
        limit = most and (_NUMBER_WORDS.get(most[1].lower()) or int(most[1]))
        return {"type": "checkboxes", "options": options} | ({"max": limit} if limit and limit < len(labels) else {})
    is_long = len(labels) > MOST_RADIO_BUTTONS and named != "radio"
    return {"type": "select" if named == "select" or is_long else "radio", "options": options}


def is_yes_no(labels: list[str]) -> bool:
    return sorted(label.lower().strip(" .") for label in labels) in (["no", "yes"], ["n", "y"], ["否", "是"])


def _open_type(item: Item, label: str, named: str | None, type_of: TypeOf) -> str:
    if named and named not in ("text", "radio", "select", "checkboxes", "ranking", "matrix"):
        return named
    bare = _ASIDE.sub("", label).strip("?？.。 ")
    asked_for = _ASKS_FOR.fullmatch(bare)
    is_name = width(bare) <= LONGEST_NAME and not label.endswith(("?", "？")) and not wording.ASKING.search(label)
    implied = type_of(asked_for[1] if asked_for else bare)
    is_plain = re.search(r"(?i)(?<!-)\bdate\b|\battach|\bupload|上传", bare) and width(bare) < 2 * LONGEST_NAME
    if is_plain and implied in ("date", "file"):
        return implied
    if (is_name or asked_for) and implied not in (None, "text", "yes_no", "password_confirm"):
        return str(implied)
    if _LONG_ANSWER.search(label) or implied == "textarea" or (item.room > 1 and not is_name) or item.room > 3:
        return "textarea"
    is_one_sentence = not re.search(r"[?？.。,，]|\b(?:or|any)\b|还是", bare) and width(bare) < 90
    if implied == "yes_no" and is_one_sentence and not item.room and named != "text":
        return "yes_no"
    return "number" if implied == "number" and re.match(r"(?i)how (?:many|old)\b|.*(?:几|多少)", bare) else "text"
