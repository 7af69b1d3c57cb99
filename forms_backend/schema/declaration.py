"""What can be declared about a setting, a property or an operation."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal, cast, get_origin, get_type_hints, is_typeddict

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Json = dict[str, Any]
Schema = dict[str, Any]  # a JSON Schema
Format = Literal[
    "colour",
    "condition",
    "currency",
    "formula",
    "image",
    "language",
    "moment",
    "money",
    "question",
    "region",
    "translations",
    "url",
    "wording",
    "zone",
]

_JSON_TYPES: dict[Any, str] = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    list: "array",
    dict: "object",
}


@dataclass(frozen=True, eq=False)
class Declaration:
    """Annotates a key of a typed dict, which gives it its name and its type."""

    label: "StrOrPromise"
    explanation: str  # in English, for the model, the JSON Schema and the manual
    # What people say, each with the value that it asks for; None clears. {question} and {option} stand for labels.
    requests: Mapping[str, Any] = field(default_factory=dict)
    _: KW_ONLY

    # Its values
    default: Any = None  # what holds while it is left out
    schema: Schema = field(default_factory=dict)  # need only add to what follows from the type and the choices
    choices: Mapping[str, "StrOrPromise"] = field(default_factory=dict)  # every value, with its label
    format: Format | None = None  # what the value stands for, which decides its input and how it is said
    tidy: Callable[[Any], Any] | None = None  # the stored spelling of a setting's text or object; None leaves it out
    check: Callable[[Any], bool] | None = None  # what a schema cannot tell of a setting; give `examples` with it
    # These two are asked about a `FieldType`.
    on_types: Callable[[Any], bool] | None = None  # the types that have this property, without listing it themselves
    questions: Callable[[Any], bool] | None = None  # a setting holds keys, of questions of these types

    # In the editor
    group: str = "sending"  # a setting's section
    help: "StrOrPromise" = ""  # under a setting's input
    labels_by_kind: Mapping[str, "StrOrPromise"] = field(default_factory=dict)  # by the type's `answer_kind`

    # In the list of changes. Without these, a sentence is made of the label.
    noun: "StrOrPromise" = ""  # the label as it stands within a sentence
    when_set: "StrOrPromise | None" = None  # may name %(value)s, the question's %(label)s and the %(option)s
    when_cleared: "StrOrPromise | None" = None  # also when it is switched off

    name: str = ""

    def value_in(self, values: Mapping[str, Any]) -> Any:
        return values.get(self.name, self.default)

    def keys_in(self, values: Mapping[str, Any]) -> list[str]:
        """The questions that it names, whether it holds one or a list."""
        named = values.get(self.name, []) if self.questions else []
        return named if isinstance(named, list) else [named]


def declarations_of(typed_dict: type) -> dict[str, Declaration]:
    """In order, each with its name and its whole schema."""
    found = {}
    for name, hint in get_type_hints(typed_dict, include_extras=True).items():
        if get_origin(hint) is not Annotated:
            continue
        (declared,), python_type = hint.__metadata__, hint.__origin__
        json_type = _JSON_TYPES.get(dict if is_typeddict(python_type) else get_origin(python_type) or python_type)
        schema: Schema = {"type": json_type} if json_type else {}
        if declared.choices:
            schema["enum"] = list(declared.choices)
        if (default := bool(declared.default) if python_type is bool else declared.default) is not None:
            schema["default"] = default
        schema |= {"description": declared.explanation, **declared.schema}
        found[name] = replace(declared, name=name, default=default, schema=schema)
    return found


def schemas_of(declarations: Mapping[str, Declaration]) -> dict[str, Schema]:
    return {name: declared.schema for name, declared in declarations.items()}


def object_of(properties: dict[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def as_json(typed: Mapping[str, Any]) -> Json:
    """The same dict, for code that goes through it by names that are only known at run time."""
    return cast(Json, typed)
