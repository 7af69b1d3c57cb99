from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from formagent.agent.contracts import Json, Tool
from formagent.tools import schemas
from formagent.tools.notifying import EN_END, EN_START, ZH_END, ZH_START
from forms_backend import links
from forms_backend.services.access import Need, get_form

EN_WONDERING = (
    r"(?:(?:how|where) (?:do|can|would|should) (?:i|we) |how to |(?:can|could) (?:i|we) |is it possible to |let me "
    r"|help me |we(?: want| need|'d like| would like) to |(?:i|we)(?: want| need|'d like| would like) )?"
)
EN_FORM = r"(?:it|this|(?:this|the|my|our)(?: \w+)? (?:form|survey))"
EN_SITE = (
    r"(?:on|in|into|onto|inside|within|to|for) (?:my|our|the|an?|another)(?: [\w'-]+){0,2} "
    r"(?:web ?site|site|web ?page|home ?page|blog|intranet|(?:wordpress|wix|squarespace|notion|landing|event) page)"
)
EN_CODE = r"(?:(?:(?:embed(?:ding)?|iframe|html) ){1,2}(?:code|snippet|tag)|iframe|embed)"
ZH_FORM = r"(?:(?:把|将)?(?:这[个份张])?(?:表单|问卷|报名表|它))?"
ZH_SITE = r"(?:我们?的?|自己的?|别的|其他|另一个|公司|学校|大会|会议)*(?:网站|官网|网页|主页|博客)(?:[上里中]面?)?去?"
ZH_WONDERING = r"(?:发布[并后])?(?:我们?想?要?|怎么样?|如何|能不能|可以|能)*"
PHRASES = [
    rf"{EN_START}{EN_WONDERING}embed(?: {EN_FORM})?(?: {EN_SITE}| (?:in|on|into) \w+| somewhere| elsewhere)?{EN_END}",
    rf"{EN_START}{EN_WONDERING}(?:(?:put|add|show|display|place|include|insert|get) {EN_FORM}"
    rf"|(?:can|could) {EN_FORM} (?:go|be embedded|appear)"
    rf"|{EN_FORM} (?:to (?:appear|show(?: up)?|be|sit|live)|embedded)) {EN_SITE}{EN_END}",
    rf"{EN_START}{EN_WONDERING}(?:(?:(?:give|show|send|get)(?: me| us)?|(?:what|where)(?:'s| is)|have|find|copy) )?"
    rf"(?:(?:the|an?|some) )?(?:{EN_CODE}|(?:code|snippet|html) to embed(?: {EN_FORM})?)(?: {EN_SITE})?{EN_END}",
    rf"{ZH_START}{ZH_WONDERING}{ZH_FORM}{ZH_WONDERING}"
    rf"(?:(?:嵌入?|内嵌|放|挂|贴|加)[到在进]?{ZH_SITE}|嵌入{ZH_FORM})[吗呢]?{ZH_END}",
    rf"{ZH_START}(?:给我|发我|我要|我需要)?(?:一?[下个份段])?(?:网页|网站)?(?:嵌入|内嵌|\s?iframe\s?)的?代码"
    rf"(?:[发给]给?我|在哪[里儿]?|是什么)?{ZH_END}",
]


def get_embed_code(user: Any, form_id: str) -> Json:
    form = get_form(user, form_id, Need.EDIT)
    return {
        "embed_code": links.embed_code(form),
        "message": _("Paste the embed code into your site's HTML. It always shows the form as last published."),
    }


tool = Tool(
    name="get_embed_code",
    title=gettext_lazy("Get the embed code"),
    description="Give the HTML that shows the form on another site.",
    examples={
        "en": ["Give me the embed code", "How do I put it on my website?"],
        "zh": ["给我嵌入代码", "怎么把表单放到我们的网站上？"],
    },
    arguments=schemas.arguments({"form_id": schemas.FORM_ID}),
    result=schemas.result(embed_code=schemas.text("It works once the form is published.")),
    run=get_embed_code,
    failures=schemas.NOT_FOUND,
    phrases=PHRASES,
    template="tools/get_embed_code.html",
    as_text=lambda report: report["embed_code"],
)
