"""One table of conditions and formulas, which both the server and the page's script must get right."""

from typing import NamedTuple

from forms_backend.definition.normal_form import normalise


class Case(NamedTuple):
    name: str
    elements: list
    typed: dict
    hidden: set = frozenset()
    totals: dict = {}  # by key: the stored answer, and the text on the page
    settings: dict = {}

    @property
    def definition(self):
        return normalise({"name": "Form", "elements": self.elements, "settings": self.settings})

    @property
    def posted(self):
        return {name: entry if isinstance(entry, list) else [entry] for name, entry in self.typed.items()}


def ask(key, type_name="text", **properties):
    return {"key": key, "type": type_name, "label": key.title(), **properties}


def when(field, op, value=None):
    return {"field": field, "op": op, "value": value}


def compare(type_name, op, value, typed, expected, region=None, **properties):
    elements = [ask("a", type_name, **properties), ask("b", show_if=when("a", op, value))]
    name = f"{type_name} {typed!r} {op} {value!r} {region or ''}"
    typed = typed if isinstance(typed, dict) else {"a": typed}
    return Case(name, elements, typed, set() if expected else {"b"}, settings={"region": region})


def work_out(formula, a, stored, text, region=None, **properties):
    elements = [ask("a", "number"), ask("total", "calculated", formula=formula, **properties)]
    return Case(f"{formula} of {a!r}", elements, {"a": a}, set(), {"total": (stored, text)}, {"region": region})


A = {"field": "a"}
SIZES = {"options": ["S", "M", "L"]}
YES, NO = when("a", "equals", True), when("a", "equals", False)
ASKED = ask("a", "yes_no")
CHAIN = [ASKED, ask("b", "number", show_if=YES), ask("c", show_if=when("b", "not_equals", 1))]
PAGES = [ASKED, ask("p", "page_break", show_if=YES), ask("b"), ask("q", "page_break"), ask("c")]
MENU = [{"label": "Soup", "price": 4.1}, {"label": "Pie", "price": 8.2}, "Water"]
ORDER = [
    ask("a", "yes_no"),
    ask("food", "checkboxes", options=MENU, show_if=YES),
    ask("total", "calculated", formula={"sum": [{"field": "food"}, A]}, money=True),
    ask("voucher", show_if=when("total", "gte", 13.3)),
]
LINE = [ask("dish", "radio", options=MENU), ask("count", "number", default=1), ask("name", required=True)]
LINE += [ask("spoon", "yes_no", show_if={"all": [YES, when("dish", "equals", "soup")]})]
LINE += [ask("day", "date"), ask("cost", "calculated", formula={"product": [{"field": "dish"}, {"field": "count"}]})]
LINES = [
    ASKED,
    ask("g", "group", elements=LINE, show_if={"not": NO}),
    ask("total", "calculated", formula={"sum": [{"field": "g.cost"}, {"field": "g.spoon"}]}),
    ask("portions", "calculated", formula={"field": "g.count"}),
    ask("table", show_if=when("g", "answered")),
]


def in_rows(name, first, rows, hidden, total, portions, costs):
    """`rows` and `costs` are by number."""
    typed = {f"g.{number}.{key}": text for number, row in rows.items() for key, text in row.items()}
    totals = {"total": total, "portions": portions, **{f"g.{number}.cost": cost for number, cost in costs.items()}}
    return Case(name, LINES, {"a": first, **typed}, hidden, {key: (each, str(each)) for key, each in totals.items()})


SOUP, PIES = {"dish": "soup", "count": "1", "spoon": "yes"}, {"dish": "pie", "count": "3", "spoon": "yes"}
SCREENED = [ask("a", "number"), ask("e", "ending", show_if=when("a", "lt", 18)), ask("b"), ask("p", "page_break")]
SCREENED += [ask("link", "hidden"), ask("c")]
ALONE = {"options": ["S", "M", {"label": "None", "exclusive": True}], "min": 2}
STAY = [
    ask("a", "date"),
    ask("b", "date", not_before="a"),
    ask("nights", "calculated", formula={"sum": [{"difference": [{"field": "b"}, A]}, 1]}),
]
COURSES = [
    ask("a", "radio", options=["Arts", "Law"]),
    ask("b", "select", depends_on="a", options=[{"label": "Music", "parent": "Arts"}, "Other"]),
    ask("c", show_if=when("b", "answered")),
]

CASES = [
    Case("an ending hides the rest", SCREENED, {"a": "17", "b": "x"}, {"b", "p", "c"}),
    Case("an ending that is passed", SCREENED, {"a": "18"}, {"e"}),
    compare("checkboxes", "answered", None, "none", True, **ALONE),
    compare("checkboxes", "answered", None, ["none", "s"], False, **ALONE),
    compare("date", "answered", None, "2001-01-01", False, min="today"),
    compare("date", "answered", None, "2001-01-01", True, max="today"),
    compare("datetime", "answered", None, "2999-01-01T10:00", False, max="today"),
    Case("days over a leap day", STAY, {"a": "2032-02-28", "b": "2032-03-01"}, totals={"nights": (3, "3")}),
    Case("no days without both dates", STAY, {"b": "2032-03-01"}, totals={"nights": (1, "1")}),
    Case("an end before its start", STAY, {"a": "2032-03-02", "b": "2032-03-01"}, totals={"nights": (1, "1")}),
    Case("an option under its parent", COURSES, {"a": "arts", "b": "music"}),
    Case("an option under another", COURSES, {"a": "law", "b": "music"}, {"c"}),
    Case("an option without a parent", COURSES, {"b": "other"}),
    compare("yes_no", "equals", "yes", "yes", True),
    compare("yes_no", "equals", False, "no", True),
    compare("yes_no", "not_equals", True, "", False),
    compare("yes_no", "answered", None, "no", True),
    compare("yes_no", "equals", 1, "yes", False),
    compare("consent", "equals", False, "", True),
    compare("consent", "answered", None, "", False),
    compare("text", "equals", "Oslo", " Oslo\u3000", True),
    compare("text", "equals", "Oslo", "oslo", False),
    compare("text", "includes", "nut", "peanuts", True),
    compare("text", "answered", None, "  ", False),
    compare("text", "answered", False, "", True),
    compare("text", "gt", 5, "7", False),
    compare("text", "equals", "sw1a1aa", "SW1A-1aa", True, format="uk_postcode"),
    compare("email", "equals", "a@Example.org", "a＠EXAMPLE.org", True),
    compare("phone", "equals", "138 0013 8000", "138-0013-8000", True, region="CN"),
    compare("url", "equals", "example.org", "example.org", True),
    compare("radio", "equals", "M", "m", True, **SIZES),
    compare("select", "not_equals", "M", "s", True, **SIZES),
    compare("radio", "includes", "S", "xs", False, options=["S", "XS"]),
    compare("checkboxes", "includes", "L", ["s", "l"], True, **SIZES),
    compare("checkboxes", "not_equals", "L", ["s", "l"], False, **SIZES),
    compare("checkboxes", "includes", "L", ["s", "l"], False, max=1, **SIZES),
    compare("ranking", "answered", None, ["s", "m"], False, **SIZES),
    compare("matrix", "answered", None, {"a.taste": "m"}, True, rows=["Taste"], **SIZES),
    compare("address", "answered", None, "", False),
    compare("file", "answered", None, "", False),
    compare("hidden", "equals", "poster", "", True, default="poster"),
    compare("rating", "lte", 2, "2", True),
    compare("date", "lt", "2030-05-10", "2030-05-09", True),
    compare("time", "gte", "9:30", "10:00", True),
    compare("datetime", "gt", "2030-05-10 09:00", "2030-05-10T09:00", False),
    compare("number", "answered", None, "0", True),
    compare("number", "lt", 18, "", False),
    compare("number", "lt", 18, "abc", False),
    compare("number", "lt", 18, "-1", False, min=0),
    compare("number", "lt", 18, "1.5", False, integer=True),
    compare("number", "gt", "9", "10", True),
    compare("number", "equals", -12.5, " －１２。５ ", True),
    compare("number", "equals", 42, "٤٢", True),
    compare("number", "equals", 1234, "1,234", True),
    compare("number", "equals", 1234, "1.234", True, region="DE"),
    compare("number", "equals", 1.234, "1,234", True, region="DE"),
    compare("number", "equals", 1.5, "1,5", True),
    compare("number", "equals", 1234567, "12,34,567", True),
    compare("number", "answered", None, "1e3", False),
    compare("number", "answered", None, "1234567890123456", False),
    Case("a chain is open", CHAIN, {"a": "yes", "b": "2"}),
    Case("a chain breaks at its first link", CHAIN, {"a": "no", "b": "2", "c": "x"}, {"b", "c"}),
    Case("not turns a blank's false to true", [ASKED, ask("b", show_if={"not": YES})], {"a": ""}),
    Case("any", [ASKED, ask("b", show_if={"any": [YES, NO]})], {"a": "no"}),
    Case("all", [ASKED, ask("b", show_if={"all": [YES, NO]})], {"a": "no"}, {"b"}),
    Case("a page is shown", PAGES, {"a": "yes"}),
    Case("a page is skipped up to the next", PAGES, {"a": "no", "b": "x"}, {"p", "b"}),
    Case(
        "a confirmation goes with what it repeats",
        [ASKED, ask("b", "password", show_if=YES), ask("c", "password_confirm", required=True)],
        {"a": "no"},
        {"b", "c"},
    ),
    Case("a forward reference", [ask("b", show_if=YES), ASKED], {"a": "yes"}, {"b"}),
    Case("a self reference", [ask("a", "yes_no", show_if=YES)], {"a": "yes"}, {"a"}),
    Case("a dangling reference", [ask("b", show_if=when("constructor", "answered"))], {"b": "x"}, {"b"}),
    Case("prices add up", ORDER, {"a": "yes", "food": ["soup", "pie", "water"]}, totals={"total": (13.3, "13.30")}),
    Case("hidden prices do not", ORDER, {"a": "no", "food": "pie"}, {"food", "voucher"}, {"total": (0, "0.00")}),
    in_rows("each row has its own conditions", "yes", {0: SOUP, 7: PIES}, {"g.7.spoon"}, 29.7, 4, {0: 4.1, 7: 24.6}),
    in_rows("a row goes by earlier answers too", "", {0: SOUP}, {"g.0.spoon"}, 4.1, 1, {0: 4.1}),
    in_rows("a refused answer is not added", "", {0: PIES | {"count": "x"}}, {"g.0.spoon"}, 0, 0, {0: 0}),
    in_rows("defaults alone fill no row", "yes", {0: {"count": "1"}}, {"g.0.spoon", "table"}, 0, 0, {0: 0}),
    in_rows("nor do hidden answers", "yes", {0: {"spoon": "yes"}}, {"g.0.spoon", "table"}, 0, 0, {0: 0}),
    in_rows("a changed default does", "yes", {0: {"count": "2"}}, {"g.0.spoon"}, 0, 2, {0: 0}),
    work_out({"sum": [A, 0.2]}, "0.1", 0.3, "0.3"),
    work_out({"sum": [A, 2]}, "", 2, "2"),
    work_out({"sum": [{"field": "total"}, {"field": "gone"}, 1]}, "1", 1, "1"),
    work_out({"product": [A, 1]}, "1.005", 1.01, "1.01", decimals=2),
    work_out({"difference": [0, A]}, "2.5", -3, "-3", decimals=0),
    work_out({"difference": [0, A]}, "0.001", 0, "0.00", decimals=2),
    work_out({"product": [A, 1e-7]}, "20000000", 2, "2"),
    work_out({"quotient": [A, -3]}, "2", -0.666667, "-0.666667"),
    work_out({"product": [{"quotient": [A, 3]}, 3]}, "1", 1, "1"),
    work_out({"quotient": [1, A]}, "0", None, "—"),
    work_out({"quotient": [1, {"quotient": [1, A]}]}, "0", None, "—"),
    work_out({"product": [A, A]}, "999999999", None, "—"),
    work_out({"product": [A, 12.5]}, "100", 1250, "£1,250.00", "GB", money=True),
    work_out({"product": [A, 12.5]}, "100", 1250, "1.250,00\u00a0€", "DE", money=True),
    work_out({"product": [A, -12.5]}, "100", -1250, "-1\u202f250,00\u00a0€", "FR", money=True),
    work_out({"product": [A, 12.5]}, "100", 1250, "€1.250,00", "NL", money=True),
    work_out({"product": [A, 0.5]}, "5", 3, "¥3", "JP", money=True),
]
