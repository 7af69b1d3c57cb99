from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from formagent.agent.contracts import Json, Tool
from formagent.tools import response_filters, schemas
from forms_backend.definition.hints import shorten
from forms_backend.services.reports.filters import Selection
from forms_backend.services.reports.marks import Key, QuizSummary, sum_up_quiz

PHRASES = [
    r"(?:^|(?<=[.,?] ))(?:how did (?:they|everyone|people|(?:the|my) (?:class|students|pupils)) do"
    r"|what(?:['’]s| is| was) the (?:average|mean|median|highest|lowest|top) (?:quiz )?mark"
    r"|how many (?:\w+ )?(?:have )?(?:passed|failed)"
    r"|(?:which|what)(?: questions?)? (?:is|was|are|were) (?:the )?hardest(?: questions?)?"
    r"|(?:which|what) questions? did (?:most |they )?(?:\w+ )?get wrong(?: most)?"
    r"|show me the (?:marks|scores|quiz results))(?: (?:on|in) the (?:quiz|test))?(?=\s*(?:$|[.,?]))",
    r"(?:^|(?<=[，。？]))(?:(?:大家|学生们?|这次)?(?:考得|成绩)(?:怎么样|如何)|(?:有?多少|几个?)人(?:不?及格|合格)了?"
    r"|及格率(?:是多少)?|哪[道些几]{0,2}题(?:最难|错[得的](?:人)?最多)|(?:看看?|统计)一?下?成绩)(?=$|[，。？?])",
]


def quiz_results(user: Any, form_id: str, **by: Any) -> Json:
    form = response_filters.published_form(user, form_id)
    chosen = response_filters.filter_from(form, **by)
    selection = Selection(form, chosen)
    if quiz := sum_up_quiz(selection):
        lines = _lines(quiz)
    else:
        lines = [_("There are no marks yet.") if Key(selection.questions) else _("The published form is not a quiz.")]
    lines.append(response_filters.filter_line(form, chosen) if chosen else "")
    lines.append(_("Each person's marks are in the table of responses.") if quiz else "")
    return {
        "count": quiz.count if quiz else 0,
        "table_url": f"{reverse('forms:responses', args=[form.pk])}?{chosen.as_query()}".rstrip("?"),
        "message": "\n".join(filter(None, lines)),
    }


def _lines(quiz: QuizSummary) -> list[str]:
    figures = vars(quiz)
    first = _("Responses: %(count)s. Average: %(average)s out of %(max_score)s, from %(lowest)s to %(highest)s.")
    lines = [first % figures]
    if quiz.passed is not None:
        lines.append(_("%(passed)s of %(count)s passed.") % figures)
    if quiz.hardest:
        hardest = _("; ").join(f"“{shorten(item['label'])}” {item['percent']:g}%" for item in quiz.hardest[:3])
        lines.append(_("Hardest, by the share of points earned: %s") % hardest)
    if quiz.to_mark:
        line = ngettext(
            "%(count)s response has answers still to mark, which count as 0 so far.",
            "%(count)s responses have answers still to mark, which count as 0 so far.",
            len(quiz.to_mark),
        )
        lines.append(line % {"count": len(quiz.to_mark)})
    return lines


tool = Tool(
    name="quiz_results",
    title=gettext_lazy("Sum up the marks"),
    description="A quiz's average score, passes and hardest questions. Each person's marks are in the export.",
    examples={
        "en": ["How did the class do?", "Which question was hardest?"],
        "zh": ["大家考得怎么样", "哪道题错得最多"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}, response_filters.FILTER),
    result=schemas.result(
        count={"type": "integer", "description": "How many responses have marks."},
        table_url={**schemas.text("The path of the table."), "format": "uri-reference"},
    ),
    run=quiz_results,
    failures=response_filters.FAILURES,
    phrases=PHRASES,
    about_responses=True,
    template="tools/query_responses.html",
)
