"""A question that takes files. It sees only their descriptions; `services.uploads` handles the bytes."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from forms_backend import limits
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.characters import storable
from forms_backend.fields.charts import Chart
from forms_backend.fields.file_kinds import KINDS, extensions_of, in_words
from forms_backend.fields.properties import declared
from forms_backend.schema import PROPERTIES


class Attachment(NamedTuple):
    """One file of an answer. It has no id if the server does not hold it."""

    id: str
    name: str
    size: int

    @property
    def as_text(self) -> str:
        return json.dumps(self)


def attachments_in(texts: Iterable[str]) -> list[Attachment]:
    """Whatever describes no file is skipped, such as the blank that an empty file input posts."""
    found = []
    for text in texts:
        try:
            described = json.loads(text)
        except (ValueError, RecursionError):
            continue
        match described:
            case [str(upload_id), str(name), int(size)] if 0 <= size < 2**63:
                found.append(Attachment(storable(upload_id), storable(name), size))
    return found


def most_files(element: Element) -> int:
    return int(PROPERTIES["max_files"].value_in(element))


def fault_in(element: Element, file: Attachment) -> str | None:
    """Why the question cannot take this file."""
    extensions = tuple(extensions_of(element.get("accept", ())))
    if extensions and not file.name.lower().endswith(extensions):
        return _messages(element, file.name)["kind"]
    if file.size > _most_bytes(element):
        return _messages(element, file.name)["size"]
    return None if file.size else _messages(element, file.name)["empty"]


def _most_bytes(element: Element) -> int:
    return int(PROPERTIES["max_size_mb"].value_in(element) * limits.MEGABYTE)


def _size_in_words(size: int) -> str:
    return filesizeformat(size).replace(".0\xa0", "\xa0")


def _messages(element: Element, name: str) -> dict[str, str]:
    """The page's script gets these too, so that it refuses a file in the same words before it is sent."""
    most = most_files(element)
    values = {
        "name": name,
        "kinds": ", ".join(extensions_of(element.get("accept", ()))),
        "size": _size_in_words(_most_bytes(element)),
        "total": _size_in_words(limits.MAX_UPLOAD_MB * limits.MEGABYTE),
        "count": most,
    }
    messages = {
        "kind": _("“%(name)s” is not a kind of file that this question takes. Please choose one of these: %(kinds)s"),
        "size": _("“%(name)s” is too large. Please choose a file of %(size)s or less."),
        "empty": _("“%(name)s” is empty. Please choose another file."),
        "count": ngettext("Please attach only %(count)s file.", "Please attach no more than %(count)s files.", most),
        "total": _("“%(name)s” does not fit. All the files of this form together can be up to %(total)s."),
    }
    return {fault: message % values for fault, message in messages.items()}


class File(FieldType):
    name = "file"
    answer_kind = "compound"
    can_prefill = False
    chart = Chart()
    title = gettext_lazy("File upload")
    description = "Files that the respondent attaches, such as a CV or photos."
    other_names = ("upload", "file_upload", "attachment", "image", "photo")
    properties = declared(
        "help",
        "max_size_mb",
        "max_files",
        accept={"description": f"Kinds ({', '.join(KINDS)}) or extensions such as pdf. Any file if left out."},
    )
    takes_files = True
    template = "fields/file.html"
    attributes = {"type": "file"}
    missing = gettext_lazy("Please attach a file.")

    def parts(self, element: Element) -> list[str]:
        return ["kept", "remove"]

    def entry(self, element: Element, posted: Posted) -> list[Attachment]:
        return attachments_in(posted.get(element["key"], ()))

    def clean(self, element: Element, entry: list[Attachment], settings: Settings) -> list[dict[str, Any]]:
        for file in entry:
            if fault := fault_in(element, file):
                raise Refusal(fault)
        if len(entry) > most_files(element):
            raise Refusal(_messages(element, "")["count"])
        for file in entry:
            if not file.id:
                raise Refusal(_("“%(name)s” is no longer here. Please attach it again.") % {"name": file.name})
        return [file._asdict() for file in entry]

    def sample(self, element: Element, settings: Settings) -> list[dict[str, Any]]:
        extension = next(iter(extensions_of(element.get("accept", ()))), ".pdf")
        return [Attachment("sample", f"sample{extension}", 1024)._asdict()]

    def as_posted(self, element: Element, answer: Any) -> dict[str, list[str]]:
        return {element["key"]: [Attachment(**file).as_text for file in answer]}

    def display(self, element: Element, answer: Any) -> str:
        if isinstance(answer, dict) and "name" in answer:
            return str(answer["name"])
        return super().display(element, answer)

    def assets(self, element: Element) -> tuple[str, ...]:
        return ("respond/uploads.css", "respond/uploads.js")

    def control_attributes(self, element: Element) -> dict[str, Any]:
        # Not `required`: a file that is already listed answers the question while the input is empty.
        return super().control_attributes(element) | {
            "required": False,
            "multiple": most_files(element) > 1,
            "accept": ",".join(extensions_of(element.get("accept", ()))) or None,
        }

    def widget_context(self, element: Element, posted: Posted) -> dict[str, Any]:
        rules = {
            "mostFiles": most_files(element),
            "mostBytes": _most_bytes(element),
            "mostBytesInForm": limits.MAX_UPLOAD_MB * limits.MEGABYTE,
            "messages": _messages(element, "{name}"),
        }
        return {
            "kept": [file for file in self.entry(element, posted) if file.id],
            "kinds": in_words(element.get("accept", ())),
            "most_files": most_files(element),
            "size": _size_in_words(_most_bytes(element)),
            "rules": json.dumps(rules, ensure_ascii=False),
        }
