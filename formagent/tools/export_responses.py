from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool, ToolError
from formagent.tools import response_filters, schemas
from forms_backend.exports import FORMATS
from forms_backend.links import absolute
from forms_backend.services.reports.filters import Selection


def export_responses(user: Any, form_id: str, format: str = "xlsx", **by: Any) -> Json:
    form = response_filters.published_form(user, form_id)
    if obstacle := FORMATS[format].obstacle():
        raise ToolError("no_such_export", obstacle, _("Ask for the export for analysis."))
    chosen = response_filters.filter_from(form, **by)
    count = Selection(form, chosen, with_waiting=True).count()
    if format == "zip":
        line = ngettext(
            "The files of %(count)s response are ready as %(format)s.",
            "The files of %(count)s responses are ready as %(format)s.",
            count,
        )
    elif format == "analysis":
        line = ngettext(
            "%(count)s response is ready for analysis, with a codebook.",
            "%(count)s responses are ready for analysis, with a codebook.",
            count,
        )
    else:
        line = ngettext(
            "%(count)s response is ready as %(format)s.", "%(count)s responses are ready as %(format)s.", count
        )
    return {
        "count": count,
        "format": format,
        "download_url": f"{reverse('forms:export', args=[form.pk, format])}?{chosen.as_query()}".rstrip("?"),
        "message": "\n".join(
            [line % {"count": count, "format": format.upper()}, response_filters.filter_line(form, chosen)]
        ),
    }


FORMAT = {
    "enum": ["xlsx", "csv", "json", "zip", "analysis", "sav"],
    "description": "zip holds the uploads; analysis, numeric codes and a codebook; sav is for SPSS.",
}

tool = Tool(
    name="export_responses",
    title=gettext_lazy("Prepare the download"),
    description="Offer the responses as a download.",
    examples={
        "en": ["Export the responses to Excel", "Download them as CSV"],
        "zh": ["把回复导出成 Excel", "下载 CSV"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, {"format": FORMAT, **response_filters.FILTER}),
    result=schemas.result(
        count={"type": "integer", "description": "How many responses match."},
        format=FORMAT,
        download_url={**schemas.text("The path of the file, for someone who is signed in."), "format": "uri-reference"},
    ),
    run=export_responses,
    failures=response_filters.FAILURES | {"no_such_export": "This server cannot write sav. Use analysis."},
    phrases=[
        r"(?:^|(?<=[.,] )|(?<= and ))(?:download|export) the (?:marks|scores|grades)(?=\s*(?:$|[.,]))",
        r"(?:^|(?<=[，。]))(?:(?:导出|下载)成绩[单表]?|把成绩[单表]?(?:导出|下载)来?)(?=$|[，。])",
    ],
    about_responses=True,
    template="tools/export_responses.html",
    as_text=lambda report: absolute(report["download_url"]),
)
