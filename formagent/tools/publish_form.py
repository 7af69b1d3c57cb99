from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from forms_backend import links
from forms_backend.services.forms import publishing


def publish_form(user: Any, form_id: str, revision: int | None = None) -> Json:
    form = publishing.publish_form(user, form_id, revision)
    closed = _("“%(name)s” is published, but closed. Reopen it to take responses.")
    return {
        "form_id": str(form.pk),
        "share_url": links.share_url(form),
        "embed_code": links.embed_code(form),
        "version": form.live and form.live.number,
        "message": (closed if form.status == "closed" else _("“%(name)s” is live.")) % {"name": form.name},
    }


tool = Tool(
    name="publish_form",
    title=gettext_lazy("Publish"),
    description="Freeze a form's draft as a version and show it at the share link, which never changes.",
    examples={"en": ["Publish it", "Make it live"], "zh": ["发布", "把表单发布出去"]},
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, {"revision": schemas.REVISION}),
    result=schemas.result(
        form_id=schemas.FORM_ID,
        share_url={**schemas.text("Where people fill in the form."), "format": "uri"},
        embed_code=schemas.text("HTML that shows the form on another site."),
        version={"type": "integer", "description": "The number of the published version."},
    ),
    run=publish_form,
    failures={
        **schemas.NOT_FOUND,
        **schemas.STALE,
        "not_publishable": "The draft has errors. Correct each problem with edit_form.",
    },
    writes=True,
    needs_consent=True,
    publishes=True,
    has_button=True,
    template="tools/publish_form.html",
)
