"""Only settles which answers may be read. `chat/themes.py` asks the model, so that no answer reaches a report."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Fault, Json, Tool, ToolError
from formagent.model_settings.config import ModelConfig, configured_model
from formagent.model_settings.models import AnswerAccess
from formagent.tools import response_filters, schemas
from forms_backend.definition.hints import suggest
from forms_backend.models import Form
from forms_backend.services import access
from forms_backend.services.reports.questions import Series, questions_of


def find_themes(user: Any, form_id: str, question: str, of: Sequence[str] = (), **by: Any) -> Json:
    form, model = response_filters.published_form(user, form_id), _model()
    columns, chosen = _columns(form, of), response_filters.filter_from(form, **by)
    if not is_allowed(user, form_id):
        access.get_form(user, form_id, access.Need.OWN)
        AnswerAccess.objects.update_or_create(form=form, defaults={"host": model.host})
    labels = " · ".join(f"“{series.element['label']}”" for series in columns)
    lines = [_("Themes in the answers to %(labels)s") % {"labels": labels}]
    return {
        "form_id": str(form.pk),
        "question": question,
        "keys": [series.key for series in columns],
        "filter": chosen.as_query(),
        "message": "\n".join([*lines, response_filters.filter_line(form, chosen)] if chosen else lines),
    }


def is_allowed(user: Any, form_id: str, **asked: Any) -> bool:
    form = access.get_form(user, form_id, access.Need.READ_RESPONSES)
    return AnswerAccess.objects.filter(form=form, host=_model().host).exists()


def propose(user: Any, form_id: str, **asked: Any) -> Json:
    form, model = response_filters.published_form(user, form_id), _model()
    _columns(form, asked.get("of", ()))
    if form.owner_id != user.pk:
        message = _("Only the form’s owner can let the model read its written answers.")
        hint = _("Ask its owner, %(name)s.") % {"name": form.owner.get_username()}
        raise ToolError("not_allowed", message, hint, Fault.NEEDS_PERSON)
    message = _(
        "To find themes, this form’s written answers must be sent to the model %(model)s at %(host)s. "
        "They are not kept in this chat. If you allow it, that holds for this form until you take it back."
    )
    choice = {"label": _("Let the model read the written answers"), "arguments": {"form_id": form_id, **asked}}
    return {"message": message % {"model": model.model, "host": model.host}, "choices": [choice]}


def _model() -> ModelConfig:
    if model := configured_model():
        return model
    hint = _("The administrator can connect one under Settings.")
    raise ToolError("no_model", _("Finding themes needs a language model."), hint, Fault.NEEDS_PERSON)


def _columns(form: Form, names: Sequence[str]) -> list[Series]:
    """Unless they are named, short texts stay out: most of them say who the respondent is."""
    questions = questions_of(form)
    written = [series for series in questions.columns.values() if series.kind.is_free_text]
    named = [response_filters.question_named(name, questions) for name in names]
    columns = named or [series for series in written if not series.kind.may_be_a_name]
    if not columns or any(series not in written for series in columns):
        labels = [series.element["label"] for series in written]
        hint = suggest("", labels) if labels else _("This form has no such question.")
        raise ToolError("not_written", _("Name a question that people answer in their own words."), hint)
    return columns


tool = Tool(
    name="find_themes",
    title=gettext_lazy("Find themes in the written answers"),
    description="Sum up what respondents wrote in their own words, as themes with counts and quotations.",
    examples={
        "en": ["What are people complaining about?", "Sum up the comments"],
        "zh": ["大家主要在抱怨什么？", "总结一下大家的意见"],
    },
    arguments=schemas.arguments(
        {"form_id": schemas.FORM_ID, "question": {**schemas.text("What the person wants to know."), "maxLength": 500}},
        {"of": schemas.texts("The text questions to read. By default the long ones."), **response_filters.FILTER},
    ),
    result=schemas.result(
        form_id=schemas.FORM_ID,
        question=schemas.text("As it was given."),
        keys=schemas.texts("Of the questions that will be read."),
        filter=schemas.text("The filter as a query string."),
    ),
    run=find_themes,
    failures=response_filters.FAILURES
    | {
        "no_model": "No language model is set up. Tell the person.",
        "not_allowed": "Only the owner can allow it. Tell the person.",
        "not_written": "Those are not answers in people's own words. Name a text question in `of`.",
    },
    needs_consent=True,
    click_only=True,
    standing_consent=is_allowed,
    propose=propose,
    subject=lambda user, **asked: _model().host,
    about_responses=True,
    chat_only=True,
    template="tools/find_themes.html",
)
