"""What carries out each act."""

from collections.abc import Callable

from formagent.planners.builtin import (
    conditions,
    context,
    editing,
    flow,
    form_settings,
    groups,
    importing,
    languages,
    limits,
    options,
    ordering,
    people,
    pictures,
    quizzes,
    responses,
    sources,
    talk,
    tool_requests,
    totals,
)
from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.workspace import Workspace
from forms_backend.schema import SETTINGS

Handler = Callable[[Workspace, Act], None]


def _lean(work: Workspace, act: Act) -> None:
    for plain in context.restated(work, act):
        carry_out(work, plain)


def _nothing(work: Workspace, act: Act) -> None:
    """It has decided what the form starts from."""


_HANDLERS: dict[Handler, tuple[str, ...]] = {
    editing.remove: ("remove",),
    editing.rename: ("rename",),
    editing.required: ("required",),
    editing.change_type: ("type",),
    editing.set_text: tuple(editing.PROPERTIES),
    editing.integer: ("integer",),
    editing.unique: ("unique", "one_each"),
    editing.copy: ("copy",),
    options.add_or_replace: ("options", "options_set"),
    options.sort: ("sort",),
    options.price_or_seats: tuple(options.EXTRAS),
    options.slots: ("slots",),
    limits.limit: ("limit",),
    limits.upload: ("accept", "file_size", "file_count"),
    limits.format_: ("format",),
    limits.default: ("default",),
    conditions.show: ("show",),
    conditions.skip: ("skip",),
    flow.ending: ("ending", "thanks_if"),
    flow.pipe: ("pipe",),
    flow.pipe_thanks: ("pipe_thanks",),
    flow.exclusive: ("exclusive",),
    flow.not_before: ("not_before",),
    flow.days: ("days",),
    flow.depends_on: ("depends_on",),
    flow.divisions: ("divisions",),
    totals.formula: ("formula",),
    groups.group: ("group",),
    ordering.beside: ("before", "after"),
    ordering.to_an_end: ("first", "last"),
    ordering.move: ("move",),
    ordering.swap: ("swap",),
    ordering.pages: ("pages",),
    pictures.picture: ("picture",),
    form_settings.heading: ("name", "description", "event"),
    form_settings.setting: tuple(SETTINGS),
    form_settings.choice: tuple(form_settings.CHOICES),
    quizzes.correct: ("correct",),
    quizzes.points: ("points",),
    quizzes.explanation: ("explanation",),
    quizzes.pass_mark: ("pass_mark",),
    quizzes.time_limit: ("time_limit",),
    quizzes.shuffle: ("shuffle",),
    people.add_to_roster: ("add_to_roster",),
    people.statuses: ("statuses",),
    people.set_status: ("set_status",),
    people.write_to_respondents: ("write_to_respondents",),
    people.show_list: tuple(people.LISTS),
    people.public: ("public_results", "public_list"),
    _lean: context.LEANING,
    context.restore: ("restore",),
    tool_requests.plain: tuple(tool_requests.PLAIN),
    tool_requests.rewind: ("undo", "redo", "restore_version"),
    tool_requests.delete_form: ("delete_form",),
    tool_requests.link: ("link",),
    tool_requests.notify: ("notify",),
    tool_requests.receipts: ("receipts",),
    tool_requests.webhook: ("webhook",),
    tool_requests.share_form: ("share_form",),
    tool_requests.delete_response: ("delete_response",),
    responses.about_responses: ("responses", "export"),
    languages.translate: ("translate",),
    languages.export_analysis: ("export_analysis",),
    importing.import_responses: ("import_responses",),
    sources.borrow: ("like",),
    _nothing: ("new_form",),
    talk.about_form: ("form", "changed", "abilities"),
    talk.about_product: ("product",),
    talk.small_talk: talk.SMALL_TALK,
}
HANDLERS = {name: handler for handler, names in _HANDLERS.items() for name in names}
# These answer a question themselves, as does a refusal. Any other act that is asked about is told from the form.
_ANSWERING = (
    *("responses", "export", "query_roster", "quiz_results", *people.LISTS),
    *("translate", "import_responses", "product", *talk.SMALL_TALK),
)


def carry_out(work: Workspace, act: Act) -> None:
    """An act with no handler is a tool's own, or else something that the product cannot do."""
    act = context.reconsider(work, act)
    is_tool = any(tool.name == act.name for tool in work.situation.tools)
    handler = HANDLERS.get(act.name, tool_requests.plain if is_tool else talk.decline)
    answers_itself = act.name in _ANSWERING or handler is talk.decline
    (talk.about_form if act.mode == "ask" and not answers_itself else handler)(work, act)
