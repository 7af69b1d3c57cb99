"""The form as it stands while a message is read. A new form and an edited one are sketched alike."""

from dataclasses import dataclass, field, fields

from formagent.agent.contracts import Json
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.wording import Match
from formagent.planners.reading import Call

CHOICES = ("radio", "select", "checkboxes", "ranking", "matrix")
SCALES = ("rating", "scale")
MOST_STEPS = 900  # lines, sentences and pieces read from one message; the rest is reported as unread


@dataclass(frozen=True)
class Rule:
    """A condition, a limit or the like, as it was worded. The `rules` package works out what it means."""

    kind: str
    fit: Match


@dataclass
class Traits:
    """What the message says about a field. None means that it does not say."""

    type: str | None = None
    required: bool | None = None
    several: bool | None = None  # whether more than one option may be chosen
    twice: bool | None = None
    options: list[str | Json] | None = None  # an option of the draft keeps its value
    range: tuple[int, int] | None = None
    help: str | None = None
    rules: tuple[Rule, ...] | None = None  # these add up; any other trait replaces the one before

    def __bool__(self) -> bool:
        return self != Traits()

    def update(self, other: "Traits") -> None:
        for trait in fields(self):
            if (value := getattr(other, trait.name)) is not None:
                setattr(self, trait.name, (*(self.rules or ()), *value) if trait.name == "rules" else value)


@dataclass(eq=False)
class Field:
    label: str
    words: str = ""  # the stretch of the message that asked for it, or last changed it
    traits: Traits = field(default_factory=Traits)
    original: Json = field(default_factory=dict)  # its element in the draft, if it has one
    properties: Json = field(default_factory=dict)  # what its rules came to; None clears a property
    price: float = 0  # of each unit of a number, or of a yes

    @property
    def reference(self) -> str:
        """How a condition, a formula or a setting names it."""
        return str(self.original.get("key", self.label))

    @property
    def options(self) -> list[str | Json]:
        return self.original.get("options", []) if self.traits.options is None else self.traits.options

    @property
    def is_heading(self) -> bool:
        return (self.traits.type or self.original.get("type")) in ("heading", "page_break")


def option_label(option: str | Json) -> str:
    return option if isinstance(option, str) else option["label"]


def is_pleasantry(words: Span) -> bool:
    bare = wording.strip("filler", words.trim().trim(" ?"))
    return not bare or wording.match("pleasantry", bare) is not None


@dataclass
class Sketch:
    is_new: bool = True
    name: str = ""  # given in this message
    name_is_guessed: bool = False  # from words that only stood where a title would
    fields: list[Field] = field(default_factory=list)
    removed: list[Field] = field(default_factory=list)
    recent: list[Field] = field(default_factory=list)  # what "it" and "those" mean
    topic: Span = field(default_factory=lambda: Span.of(""))  # the last words passed over, which "it" may mean
    has_opened: bool = False  # the form has been named, so what follows is not its title
    steps: int = 0
    required_by_default: bool | None = None
    moved: dict[Field, str] = field(default_factory=dict)  # with the words that moved each
    old_settings: Json = field(default_factory=dict)
    defaults: Json = field(default_factory=dict)  # the settings that a new form starts with
    settings: Json = field(default_factory=dict)  # those that the message sets; None clears one
    setting_words: dict[str, str] = field(default_factory=dict)
    impossible: list[str] = field(default_factory=list)  # leftovers that are named even if no form is made
    calls: list[Call] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)  # about the whole form
    pending_rule: Rule | None = None  # a condition whose questions are on the lines below
    assumptions: list[str] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    reworded: dict[str, str] = field(default_factory=dict)  # our wording of a stretch, and the person's

    @classmethod
    def of(cls, definition: Json, touched: list[str]) -> "Sketch":
        existing = [Field(element.get("label", ""), original=element) for element in definition["elements"]]
        recent = [f for f in existing if f.original["key"] in touched]
        return cls(is_new=False, fields=existing, recent=recent, old_settings=definition.get("settings", {}))

    @property
    def questions(self) -> list[Field]:
        return [f for f in self.fields if not f.is_heading]

    @property
    def is_blank(self) -> bool:
        return self.is_new and not self.fields

    def spend(self) -> bool:
        """Count one step of reading, and say whether it may be taken."""
        self.steps += 1
        return self.steps <= MOST_STEPS

    def add(self, new: Field) -> None:
        self.fields.append(new)
        self.recent = [new]

    def change(self, targets: list[Field], traits: Traits, words: Span) -> None:
        for target in targets:
            target.traits.update(traits)
            target.words = words.raw if target.original else target.words
        self.recent = targets

    def remove(self, targets: list[Field], words: Span) -> None:
        for target in targets:
            if target in self.fields:
                target.words = words.raw
                self.fields.remove(target)
                self.removed.append(target)
        self.recent = []

    def set(self, setting: str, value: object, words: str) -> None:
        self.settings[setting], self.setting_words[setting] = value, words

    def explain_topic(self) -> None:
        """The words last passed over turned out to be the reason for an edit."""
        if (words := self.topic.trim().raw) in self.leftovers and not wording.has("may_edit", self.topic):
            self.leftovers.remove(words)
            self.ignored.append(words)

    def as_typed(self, words: str) -> str:
        for ours, theirs in reversed(self.reworded.items()):
            words = words.replace(ours, theirs)
        return words

    def leave(self, words: Span) -> None:
        if words.trim():
            self.leftovers.append(words.trim().raw)

    def pass_over(self, words: Span, *, among_fields: bool = False) -> None:
        """File words that nothing consumed: as a leftover if they may ask for something, else as background."""
        if is_pleasantry(words):
            is_request = False
        elif wording.has("may_ask", Span.open(words.raw)) or self._is_an_order(words):
            is_request = True
        else:
            is_suspect = (among_fields or self._names_a_field(words)) if self.is_new else wording.has("may_edit", words)
            is_request = is_suspect and not wording.match("background", wording.strip("filler", words), "start")
        if words.trim():
            (self.leftovers if is_request else self.ignored).append(words.trim().raw)

    def _is_an_order(self, words: Span) -> bool:
        """Before the first field, an imperative is the request for the form itself."""
        return not self.is_blank and wording.match("imperative", wording.strip("filler", words), "start") is not None

    def _names_a_field(self, words: Span) -> bool:
        """After the opening, a number, a quotation or a familiar noun is a sign of a wish."""
        return (self.has_opened or bool(self.fields)) and wording.has("may_name_field", words)
