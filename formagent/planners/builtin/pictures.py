"""Attached images, on options or between questions."""

from pathlib import PurePath

from django.utils.translation import gettext as _

from formagent.agent.contracts import Json
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.references import subjects
from formagent.planners.builtin.workspace import Declined, Target, Workspace, kind_of, takes
from formagent.planners.images import images_in_reach
from forms_backend.fields.characters import folded


def picture(work: Workspace, act: Act) -> None:
    targets = subjects(work, act, entries=True) if act.all("it") else []
    if act.mode == "off":
        return _remove(work, act, targets or [Target(element["key"]) for element in work.elements])
    files = work.situation.image_files
    names = {
        image: _words_of(files.get(image, "")) for image in images_in_reach(work.situation) if _is_new(work, image)
    }
    if not names:
        raise Declined(_("Attach the pictures with the paperclip and say where they go, or upload them in Questions."))
    if not targets:
        targets = [Target(e["key"]) for e in work.elements if _has_choices(e) and _matched(e["options"], names)][:1]
    element = work.element(targets[0]) if targets else {}
    if _has_choices(element) and (targets[0].part or len(names) > 1 or _matched(element["options"], names)):
        chosen = [work.entry(target) for target in targets if target.part and target.key == element["key"]]
        return _put_on_options(work, act, element, chosen, names)
    if element and takes(element, "image"):
        return work.update(act, targets[0], image=next(iter(names)))
    for image, name in names.items():
        new = {"type": "picture", "label": act.words("new") or name or _("Picture"), "image": image}
        work.do(act, "add", element=new, **({"before": element["key"]} if element else {}))
    if not act.all("new"):
        work.remark(_("People who cannot see a picture hear its name. Rename it to say what it shows."))
    return None


def _put_on_options(work: Workspace, act: Act, question: Json, chosen: list[Json], names: dict[str, str]) -> None:
    """By their files' names, and the rest in order. A message holds only five, so bare options come first."""
    options = chosen or question["options"]
    given = _matched(options, names)
    spare = [image for image in names if image not in given.values()]
    bare = sorted((option for option in options if option["value"] not in given), key=lambda one: "image" in one)
    if len(spare) > len(bare):
        raise Declined(_("There are more pictures than options. Say which option each is for."))
    given |= {option["value"]: image for option, image in zip(bare, spare, strict=False)}
    pictured = [one | {"image": given[one["value"]]} if one["value"] in given else one for one in question["options"]]
    shown = {"type": "radio"} if kind_of(question).is_a_menu else {}  # A drop-down list cannot show them.
    work.update(act, Target(question["key"]), options=pictured, **shown)
    if spare and len(options) > 1:
        work.remark(_("I gave the options their pictures in the order in which you attached them."))


def _remove(work: Workspace, act: Act, targets: list[Target]) -> None:
    edits = len(work.reading.edits)
    for target in targets:
        element = work.element(target)
        if takes(element, "image"):
            work.do(act, "remove", key=target.key)
        for option in element.get("options", ()):
            if "image" in option and target.value in ("", option["value"]):
                work.update(act, Target(target.key, "options", option["value"]), image=None, alt=None)
    if len(work.reading.edits) == edits:
        raise Declined(_("I found no picture there."))


def _matched(options: list[Json], names: dict[str, str]) -> dict[str, str]:
    """The image of each option that a file is named after."""
    images = {folded(name): image for image, name in names.items()}
    return {one["value"]: images[name] for one in options if (name := folded(_words_of(one["label"], False))) in images}


def _words_of(name: str, is_file: bool = True) -> str:
    return (PurePath(name).stem if is_file else name).replace("_", " ").replace("-", " ").strip()


def _has_choices(element: Json) -> bool:
    return bool(element) and takes(element, "options") and takes(element, "shuffle")


def _is_new(work: Workspace, image: str) -> bool:
    """Not placed by an earlier act of this message."""
    return all(image not in str(edit.operation) for edit in work.reading.edits)
