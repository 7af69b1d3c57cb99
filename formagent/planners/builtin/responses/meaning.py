"""From the mentions of one sentence to the arguments of a call."""

from datetime import date, timedelta

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.responses.mentions import Mention, mentions_in
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.numbers import count_of
from formagent.planners.builtin.workspace import kind_of

MEASURES = ("average", "min", "max", "sum")
FORMATS = ("csv", "json", "zip", "xlsx")
PERIODS = ("today", "yesterday", "this_week", "last_week", "this_month", "last_days")
OPPOSITES = {"gte": "lt", "lte": "gt", "gt": "lte", "lt": "gte", "equals": "not_equals"}
# Marks that stand for the form's one question of a type.
STAND_INS = {"upload": ("file",), "score": ("rating", "scale")}
HARMLESS = (*STAND_INS, "attending", "those", "either", "having", "each", "sum", "xlsx")


class Meaning:
    """Each step uses up mentions. Those that remain were not understood."""

    def __init__(self, kind: str, words: Span, questions: list[Json], today: date) -> None:
        self.kind, self.words, self.questions = kind, words, questions
        self.mentions = mentions_in(words, questions)
        self.arguments: Json = {}
        self.where: list[Json] = []
        self.inherited_doubts: list[str] = []  # from the sentence that this one follows up
        if kind == "search" and (sought := wording.match("asking.sought", words)):
            self.mentions, self.arguments = [], {"measure": "list", "search": sought["words"].trim('"').raw}
        elif kind == "seats_left":  # Every limit is told, so no words can narrow it.
            self.mentions, self.arguments = [], {"measure": kind}
        else:
            self._read(today)

    def _read(self, today: date) -> None:
        self._fill_stand_ins()
        self._read_period(today)
        self._read_search()
        if self.kind == "export":
            self._read_format()
        else:
            self._read_grouping()
            self._read_measure()
        self._read_conditions()
        self._read_only()
        if self.where:
            self.arguments["where"] = self.where

    @property
    def unknown(self) -> list[str]:
        left = [mention for mention in self.mentions if not mention.is_used and mention.kind not in HARMLESS]
        if self.has("either") and len({part["question"] for part in self.where}) > 1:
            return [self.words.trim(" ?").raw]  # A filter's conditions must all hold.
        return self.inherited_doubts + [self.words.raw[mention.start : mention.end] for mention in left]

    def has(self, *kinds: str) -> bool:
        return any(mention.kind in kinds for mention in self.mentions)

    def _free(self, *kinds: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind in kinds and not mention.is_used]

    def _take(self, *kinds: str) -> Mention | None:
        return self._use(next(iter(self._free(*kinds)), None))

    def _use(self, mention: Mention | None) -> Mention | None:
        if mention:
            mention.is_used = True
        return mention

    def _beside(self, mention: Mention, step: int) -> Mention | None:
        place = self.mentions.index(mention) + step
        return self.mentions[place] if 0 <= place < len(self.mentions) and not self.mentions[place].is_used else None

    def _fill_stand_ins(self) -> None:
        for mention in self._free(*STAND_INS):
            fitting = [question for question in self.questions if question["type"] in STAND_INS[mention.kind]]
            if any(other.question in fitting for other in self.mentions):
                continue
            fitting = fitting or [q for q in self.questions if mention.kind == "score" and _is_number(q)]
            if len(fitting) == 1:
                mention.kind, mention.question = "question", fitting[0]
            elif not (fitting and self.kind == "export"):
                mention.kind = "unknown"
        for mention in self._free("unknown"):
            if wording.match("asking.attending", self.words[mention.start : mention.end]):
                mention.kind = "attending"  # On a form that does not ask, whoever responded is coming.

    def _read_period(self, today: date) -> None:
        if not (mention := self._take(*PERIODS)):
            return
        assert mention.fit is not None
        day, monday = timedelta(days=1), today - timedelta(days=today.weekday())
        since, until = {
            "today": (today, today),
            "yesterday": (today - day, today if mention.fit["since"] else today - day),
            "this_week": (monday, today),
            "last_week": (monday - 7 * day, today if mention.fit["since"] else monday - day),
            "this_month": (today.replace(day=1), today),
            "last_days": (today - ((count_of(mention.fit["days"]) or 1) - 1) * day, today),
        }[mention.kind]
        self.arguments |= {"since": since.isoformat(), "until": until.isoformat()}

    def _read_search(self) -> None:
        wanted = self._free("unknown")
        if len(wanted) == 1 and self._take("mentioning") and self._use(wanted[0]):
            self.arguments["search"] = self.words.raw[wanted[0].start : wanted[0].end]

    def _read_format(self) -> None:
        files = [m for m in self._free("question") if m.question and m.question["type"] == "file"]
        wants_files = (files or self._free("upload")) and not self.has("negation", "having")
        named = self._take(*FORMATS)
        self.arguments["format"] = named.kind if named else "zip" if wants_files else "xlsx"
        for mention in files if wants_files and self.arguments["format"] == "zip" else []:
            mention.is_used = True

    def _read_grouping(self) -> None:
        for mark in self._free("each", "per_day"):
            target = self._beside(mark, 1) or self._beside(mark, -1)
            on_days = [q for q in self.questions if "options" in q and wording.has("asking.day", Span.open(q["label"]))]
            if mark.kind == "per_day" and on_days and not wording.has("asking.about_responses", self.words):
                self.arguments["group_by"] = on_days[0]["key"]
            elif mark.kind == "per_day":
                self.arguments["per_day"] = True
            elif target and target.kind == "question" and target.question:
                self.arguments["group_by"] = target.question["key"]
                target.is_used = True
            elif target and target.question and len(listed := self._options_of(target.question)) > 1:
                self.arguments["group_by"] = target.question["key"]  # "Saturday and Sunday each"
                self.mentions = [mention for mention in self.mentions if mention not in listed]
            else:
                continue
            mark.is_used = True
            return

    def _options_of(self, question: Json) -> list[Mention]:
        return [mention for mention in self._free("option") if mention.question is question]

    def _read_measure(self) -> None:
        if self.kind == "list":  # "Who is the oldest?" is left with a measure that it cannot use.
            self.arguments["measure"] = "list"
            return
        mark = self._take(*MEASURES[:-1]) or self._take("sum")
        numbers = [m for m in self._free("question") if _is_number(m.question) and not self._comparison_beside(m)]
        if numbers and numbers[0].question:
            is_scale = numbers[0].question["type"] in STAND_INS["score"]
            if mark or not is_scale:
                self.arguments |= {"measure": mark.kind if mark else "sum", "of": numbers[0].question["key"]}
                numbers[0].is_used = True
        elif mark and mark.kind != "sum":
            self.arguments["measure"] = mark.kind
            if (named := self._beside(mark, 1)) and named.kind == "question" and named.question and self._use(named):
                self.arguments["of"] = named.question["key"]

    def _comparison_beside(self, mention: Mention) -> Mention | None:
        sides = (self._beside(mention, step) for step in (1, -1))
        return next((side for side in sides if side and side.kind in OPPOSITES), None)

    def _read_conditions(self) -> None:
        negation = None
        for mention in self.mentions:
            if mention.kind == "negation":
                negation = mention
            elif not mention.is_used and self._read_condition(mention, bool(negation or self._denial_after(mention))):
                self._use(mention)
                self._use(negation or self._denial_after(mention))
                following = self._beside(mention, 1)
                negation = negation if following and following.kind == "either" else None

    def _read_only(self) -> None:
        """ "Only on Saturday" rules out the other boxes. Of a single choice, the word says nothing."""
        mark = next(iter(self._free("only")), None)
        options = [m for m in self.mentions if m.option and m.question]
        if mark and options and self._use(mark):
            question = min(options, key=lambda option: abs(option.start - mark.start)).question or {}
            named = [option.option for option in options]
            for other in question["options"] if kind_of(question).answer_kind == "choices" else []:
                if other not in named:
                    self._add(question, "not_equals", value=other["value"])

    def _denial_after(self, mention: Mention) -> Mention | None:
        """A negation that has nothing left to deny, as in "those whose CV is not in yet"."""
        later = [m for m in self.mentions if m.start >= mention.end and m.kind not in HARMLESS and not m.is_used]
        return later[0] if [m.kind for m in later] == ["negation"] else None

    def _read_condition(self, mention: Mention, is_denied: bool) -> bool:
        if mention.question and mention.option:
            self._add_option(mention.question, mention.option, is_denied)
        elif mention.question:
            return self._read_question(mention, mention.question, is_denied)
        elif mention.kind in OPPOSITES or mention.kind in ("agreed", "declined"):
            return self._read_loose_answer(mention, is_denied)
        return bool(mention.question)

    def _read_loose_answer(self, mention: Mention, is_denied: bool) -> bool:
        """An answer, such as "over 18" or "said yes", is to the question beside it, or the only one that it suits."""
        suits = _is_number if mention.kind in OPPOSITES else _is_yes_or_no
        named = [m for m in (self._beside(mention, 1), self._beside(mention, -1)) if m and m.kind == "question"]
        if mention.kind == "equals" and named and kind_of(named[0].question or {}).answer_kind == "text":
            return False
        beside = self._use(next((m for m in named if suits(m.question)), None))
        fitting = [beside.question] if beside and beside.question else list(filter(suits, self.questions))
        if len(fitting) > 1 and wording.has("asking.of_age", self.words):
            fitting = [q for q in fitting if wording.has("asking_alike.age", Span.open(q["label"]))]
        if len(fitting) != 1:
            return False
        if suits is _is_yes_or_no:
            self._add_yes(fitting[0], (mention.kind == "agreed") != is_denied)
        else:
            assert mention.fit is not None
            amount = mention.fit["amount"]
            value = float(amount.surface) if "." in amount.surface else count_of(amount)
            self._add(fitting[0], OPPOSITES[mention.kind] if is_denied else mention.kind, value=value)
        return True

    def _read_question(self, mention: Mention, question: Json, is_denied: bool) -> bool:
        kind, following = kind_of(question).answer_kind, self._beside(mention, 1)
        is_settled = any(m.question is question and (m.option or m.is_used) for m in self.mentions)
        if is_settled and kind != "number":
            mention.is_used = True  # A negation before it is left for the option.
            return False
        if kind == "number" and self._comparison_beside(mention):
            return False
        if following and following.kind in ("agreed", "declined") and _is_yes_or_no(question):
            return False
        if kind == "text" and (value := self._typed_value(mention)):
            self._add(question, "not_equals" if is_denied else "includes", value=value)
        elif _is_yes_or_no(question):
            self._add_yes(question, not is_denied)
        elif is_denied or self.has("having") or kind == "compound":
            self._add(question, "unanswered" if is_denied else "answered")
        elif self.kind != "export":
            name = "of" if self.arguments.get("measure") == "list" else "group_by"
            return self.arguments.setdefault(name, question["key"]) == question["key"] or name == "of"
        return True

    def _typed_value(self, mention: Mention) -> str:
        for step in (1, -1):
            if (side := self._beside(mention, step)) and side.kind in ("unknown", "equals"):
                words = self.words[side.start : side.end]
                before = self.words[mention.end : side.start].trim(" ")
                if words.raw[0].isupper() or wording.has("asking.code", words) or wording.match("asking.is", before):
                    side.is_used = True
                    return words.raw
        return ""

    def _add_yes(self, question: Json, is_yes: bool) -> None:
        if option := _yes_option(question):
            self._add_option(question, option, not is_yes)
        else:
            self._add(question, "equals", value=is_yes)

    def _add_option(self, question: Json, option: Json, is_denied: bool) -> None:
        op = "not_equals" if is_denied else "equals"
        same = next((part for part in self.where if (part["question"], part["op"]) == (question["key"], op)), None)
        if same and (kind_of(question).answer_kind == "choice" or self.has("either")):
            values = same["value"] if isinstance(same["value"], list) else [same["value"]]
            same["value"] = list(dict.fromkeys([*values, option["value"]]))
        else:
            self._add(question, op, value=option["value"])

    def _add(self, question: Json, op: str, **value: object) -> None:
        if (part := {"question": question["key"], "op": op, **value}) not in self.where:
            self.where.append(part)


def _is_number(question: Json | None) -> bool:
    return question is not None and kind_of(question).answer_kind == "number"


def _is_yes_or_no(question: Json | None) -> bool:
    return question is not None and (kind_of(question).answer_kind == "boolean" or bool(_yes_option(question)))


def _yes_option(question: Json) -> Json | None:
    options = question.get("options", [])
    return next(
        (option for option in options if wording.match("asking.yes", Span.open(option["label"]), "start")), None
    )
