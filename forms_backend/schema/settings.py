"""The settings of a form. The editor shows them in this order, within their groups."""

from typing import Annotated

import phonenumbers
from babel.numbers import is_currency
from django.utils.translation import gettext_lazy as _

from forms_backend import languages, limits, places
from forms_backend.schema.declaration import Declaration
from forms_backend.schema.entry_settings import CODE, PROSE, QUESTION, EntrySettings
from forms_backend.schema.values import is_web_address, tidy_translations

GROUPS = {
    "look": _("Look"),
    "times": _("Opening and closing"),
    "seats": _("Seats"),
    "who": _("Who may answer"),
    "repeats": _("Repeated responses"),
    "sending": _("Sending and afterwards"),
    "quiz": _("Quiz"),
    "results": _("Public results"),
    "place": _("Language and region"),
}


class Settings(EntrySettings, total=False):
    submit_label: Annotated[
        str,
        Declaration(
            _("Text of the send button"),
            "The text of the button that sends the form.",
            {"the button should say “Join us”": "Join us", "提交按钮改成“立即报名”": "立即报名"},
            schema={"maxLength": limits.MAX_NAME_LENGTH},
            format="wording",
        ),
    ]
    plain_braces: Annotated[
        bool,
        Declaration(
            _("Show double braces as they are typed"),
            "Otherwise {{KEY}} in wording shows that earlier answer.",
            {"leave double braces as they are typed": True, "双花括号按原样显示": True},
            group="look",
            help=_("Otherwise a question’s name in double braces shows the answer to it."),
        ),
    ]
    thank_you_message: Annotated[
        str,
        Declaration(
            _("Thank-you message"),
            "Shown after sending.",
            {"after sending, say “See you there”": "See you there", "提交后显示“感谢参与”": "感谢参与"},
            schema=PROSE,
            format="wording",
        ),
    ]
    redirect_url: Annotated[
        str,
        Declaration(
            _("Page to go to afterwards"),
            "An http or https address to go to after sending.",
            {
                "afterwards send people to https://example.org": "https://example.org",
                "提交后跳转到 https://example.org": "https://example.org",
            },
            schema={"maxLength": limits.MAX_LINE_LENGTH, "examples": ["https://example.org/thanks"]},
            format="url",
            check=is_web_address,
            noun=_("page to go to after sending"),
        ),
    ]
    allow_corrections: Annotated[
        bool,
        Declaration(
            _("Let people correct or withdraw their response"),
            "Respondents may correct or withdraw a response.",
            {"let people change their answers": True, "no changes after sending": False, "允许提交后修改": True},
            help=_("They get a private link, which works until the form closes."),
            when_set=_("People can correct or withdraw their response"),
            when_cleared=_("People can no longer correct or withdraw their response"),
        ),
    ]
    continue_later: Annotated[
        bool,
        Declaration(
            _("Let people save and continue later"),
            "A button saves unfinished answers under a private link, for another day or device.",
            {
                "let people save and continue later": True,
                "they should be able to finish it another day": True,
                "turn off save and continue": False,
                "允许暂存，稍后继续填写": True,
                "取消暂存": False,
            },
            help=_("They get a private link that works on any device for 30 days. You see nothing until they send."),
            when_set=_("People can save their answers and continue later"),
            when_cleared=_("People can no longer save their answers for later"),
        ),
    ]
    show_marks: Annotated[
        str,
        Declaration(
            _("What people see of their marks"),
            "For a quiz: nothing, the score, the score with the right answers, or those once the form has closed.",
            {"show the right answers after sending": "answers", "截止后再公布答案": "after_close"},
            default="score",
            choices={
                "score": _("The score, at once"),
                "answers": _("The score and the right answers, at once"),
                "after_close": _("The score and the right answers, after closing"),
                "never": _("Nothing"),
            },
            group="quiz",
            help=_("A form is a quiz once a question has a right answer or points."),
            when_set=_("Of their marks, people see %(value)s"),
            when_cleared=_("People see their score at once"),
        ),
    ]
    pass_mark: Annotated[
        float,
        Declaration(
            _("Pass mark (%)"),
            "The percentage of a quiz's points that passes.",
            {"the pass mark is 60%": 60, "及格线设为80%": 80},
            schema={"minimum": 0, "maximum": 100},
            group="quiz",
            noun=_("pass mark"),
            when_set=_("The pass mark is %(value)s%%"),
        ),
    ]
    time_limit: Annotated[
        float,
        Declaration(
            _("Time limit (minutes)"),
            "Minutes to answer, from opening the page.",
            {"set a time limit of 20 minutes": 20, "限时30分钟": 30},
            schema={"minimum": 0.01, "maximum": limits.MAX_MINUTES},
            group="quiz",
            help=_("The clock starts when the page is opened. When time is up, what was answered is sent."),
            noun=_("time limit"),
            when_set=_("The time limit is %(value)s min"),
        ),
    ]
    shuffle_questions: Annotated[
        bool,
        Declaration(
            _("Shuffle the questions"),
            "Each respondent gets the questions in a random order.",
            {"shuffle the questions": True, "打乱题目顺序": True},
            group="quiz",
            help=_("They stay within their section. In a quiz, those without marks stay where they are."),
        ),
    ]
    public_results: Annotated[
        list[str],
        Declaration(
            _("Questions whose answers everyone can see"),
            "Keys or labels of the questions shown on a public page: charts for a vote, a numbered list for a sign-up "
            "(接龙). Name text questions only if asked to.",
            {"make the results private again": None, "不再公开结果": None},
            schema={"items": QUESTION, "maxItems": limits.MAX_ELEMENTS},
            questions=lambda kind: kind.can_be_public,
            group="results",
            help=_("Choices become charts. Names and other typed answers become a numbered list."),
            when_set=_("Everyone can see the answers to %(value)s"),
            when_cleared=_("The results are not public"),
        ),
    ]
    statuses: Annotated[
        list[str],
        Declaration(
            _("Statuses"),
            "What a response can be marked as. A new one has the first, and its respondent sees it.",
            {
                "use the statuses New, Approved and Refused": ["New", "Approved", "Refused"],
                "I want to approve or reject each application": ["New", "Approved", "Refused"],
                "remove the statuses": None,
                "状态设为待审核、已通过、未通过": ["待审核", "已通过", "未通过"],
                "报名需要审核": ["待审核", "已通过", "未通过"],
            },
            schema={
                "items": {"type": "string", "pattern": r"\S", "maxLength": limits.MAX_STATUS_LENGTH},
                "maxItems": limits.MAX_STATUSES,
                "uniqueItems": True,
            },
            help=_("One to a line, such as New, Approved, Refused. A new response has the first. People see theirs."),
            noun=_("list of statuses"),
        ),
    ]
    language: Annotated[
        str,
        Declaration(
            _("Language"),
            "The language of the questions, as a BCP 47 tag. If left out, en or zh-hans is taken from the labels.",
            {"set the language to Chinese": "zh-hans", "this form is in Spanish": "es", "表单语言改成英文": "en"},
            schema={"maxLength": languages.LONGEST_TAG, "examples": ["pt-BR"]},
            format="language",
            tidy=languages.canonical,
            check=languages.is_language,
            group="place",
            help=_("The language that your questions are written in. Buttons and errors follow it where they can."),
        ),
    ]
    translations: Annotated[
        dict[str, dict[str, str]],
        Declaration(
            _("Translations"),
            "The wording in further languages.",
            {"remove all the translations": None, "删除所有翻译": None},
            schema={
                "additionalProperties": {"type": "object", "additionalProperties": {"type": "string", **PROSE}},
                "maxProperties": limits.MAX_TRANSLATIONS,
                "examples": [{"es": {"Name": "Nombre"}}],
            },
            format="translations",
            tidy=tidy_translations,
            check=languages.is_language,
            group="place",
        ),
    ]
    time_zone: Annotated[
        str,
        Declaration(
            _("Time zone"),
            "The IANA zone of opening and closing, and of the times of responses.",
            {"use London time": "Europe/London", "时区改成北京时间": "Asia/Shanghai"},
            default="UTC",
            schema=CODE | {"examples": ["Asia/Shanghai"]},
            format="zone",
            check=places.is_time_zone,
            group="place",
            help=_("For opening and closing, and for the times of responses."),
        ),
    ]
    region: Annotated[
        str,
        Declaration(
            _("Region"),
            "A two-letter country code. It decides how phone numbers, dates and decimals are read, and the currency.",
            {"we are in the UK": "GB", "地区设为中国": "CN"},
            schema=CODE | {"examples": ["GB"]},
            format="region",
            tidy=str.upper,
            check=phonenumbers.SUPPORTED_REGIONS.__contains__,
            group="place",
            help=_("For phone numbers without a country code, and the order of dates."),
        ),
    ]
    currency: Annotated[
        str,
        Declaration(
            _("Currency"),
            "An ISO 4217 code. The region's if left out.",
            {"prices are in euros": "EUR", "货币改成人民币": "CNY"},
            schema=CODE | {"examples": ["EUR"]},
            format="currency",
            tidy=str.upper,
            check=is_currency,
            group="place",
        ),
    ]
