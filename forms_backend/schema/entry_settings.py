"""The settings that apply before a response is sent: how the form looks, who may answer it, and when."""

from typing import Annotated, TypedDict

from django.utils.translation import gettext_lazy as _

from forms_backend import limits
from forms_backend.schema.declaration import Declaration
from forms_backend.schema.values import is_moment, tidy_colour
from forms_backend.themes.names import IMAGE
from forms_backend.themes.palette import DEFAULT_ACCENT

CODE = {"maxLength": limits.MAX_KEY_LENGTH}
PROSE = {"maxLength": limits.MAX_PROSE_LENGTH}
QUESTION = {"type": "string", "minLength": 1, **PROSE}


class EntrySettings(TypedDict, total=False):
    accent_color: Annotated[
        str,
        Declaration(
            _("Accent colour"),
            "The colour of buttons, links and chosen options, as #rrggbb.",
            {"make it green": "#15803d", "use our colour #0a7d55": "#0a7d55", "主题色改成红色": "#dc2626"},
            default=DEFAULT_ACCENT,
            schema={"pattern": "^#[0-9a-f]{6}$", "examples": ["#0a7d55"]},
            format="colour",
            tidy=tidy_colour,
            group="look",
            help=_("Any colour will do: text takes a shade of it that is easy to read."),
            when_set=_("Accent colour changed to %(value)s"),
            when_cleared=_("Accent colour changed back to the default"),
        ),
    ]
    color_scheme: Annotated[
        str,
        Declaration(
            _("Light or dark"),
            "With auto, the visitor's device decides.",
            {"use a dark theme": "dark", "follow the system theme": None, "换成浅色": "light"},
            default="auto",
            choices={"light": _("Always light"), "dark": _("Always dark"), "auto": _("Match each person’s device")},
            tidy=lambda scheme: None if scheme == "auto" else scheme,
            group="look",
            when_set=_("The form is %(value)s"),
            when_cleared=_("The form is light or dark to match each person’s device"),
        ),
    ]
    logo: Annotated[
        str,
        Declaration(
            _("Logo"),
            "The name of an uploaded image, shown above the title.",
            {"remove the logo": None, "去掉标志": None},
            schema=IMAGE,
            format="image",
            group="look",
            when_set=_("New logo"),
            when_cleared=_("Removed the logo"),
        ),
    ]
    cover: Annotated[
        str,
        Declaration(
            _("Cover image"),
            "The name of an uploaded image, shown across the top of the page.",
            {"remove the cover image": None, "去掉封面": None},
            schema=IMAGE,
            format="image",
            group="look",
            when_set=_("New cover image"),
            when_cleared=_("Removed the cover image"),
        ),
    ]
    one_at_a_time: Annotated[
        bool,
        Declaration(
            _("One question at a time"),
            "Each question gets a screen of its own, with Next and Back.",
            {
                "show one question at a time": True,
                "one question per screen, like Typeform": True,
                "show all the questions at once again": False,
                "一页一题": True,
                "每次只显示一道题": True,
                "不要一题一页了": False,
            },
            group="look",
            help=_("Each question gets a screen of its own, with Next and Back."),
            when_set=_("People see one question at a time"),
            when_cleared=_("People see whole pages of questions"),
        ),
    ]
    opens_at: Annotated[
        str,
        Declaration(
            _("Opens on"),
            "When responses are first taken. ISO 8601; without an offset, in the form's zone.",
            {"open it on 1 May 2030 at 9am": "2030-05-01T09:00", "2030年5月1日开始报名": "2030-05-01"},
            schema=CODE | {"examples": ["2030-05-10T09:00"]},
            format="moment",
            check=is_moment,
            group="times",
            help=_("Leave it empty to open as soon as you publish."),
            noun=_("opening time"),
            when_set=_("Opens on %(value)s"),
        ),
    ]
    closes_at: Annotated[
        str,
        Declaration(
            _("Closes on"),
            "The deadline, written as opens_at. A bare date closes at the end of that day.",
            {"close it on 10 May 2030": "2030-05-10", "2030年5月10日下午5点截止": "2030-05-10T17:00"},
            schema=CODE | {"examples": ["2030-05-10T17:00"]},
            format="moment",
            check=is_moment,
            group="times",
            help=_("Without a time, it closes at the end of that day."),
            noun=_("deadline"),
            when_set=_("Closes on %(value)s"),
        ),
    ]
    closed_message: Annotated[
        str,
        Declaration(
            _("Message once it is closed"),
            "Shown while the form is closed.",
            {"once it is closed, say “See you next year”": "See you next year", "截止后显示“报名结束”": "报名结束"},
            schema=PROSE,
            format="wording",
            group="times",
            noun=_("message for when the form is closed"),
        ),
    ]
    max_responses: Annotated[
        int,
        Declaration(
            _("Number of seats"),
            "How many seats the form has.",
            {"limit it to 30 people": 30, "remove the limit on responses": None, "限40人": 40},
            schema={"minimum": 1, "maximum": limits.MAX_SEATS},
            group="seats",
            help=_("Leave it empty for no limit. Seats for one option are set in its question."),
        ),
    ]
    seats_field: Annotated[
        str,
        Declaration(
            _("Question that counts seats"),
            "Key or label of the number question that says how many seats a response takes. Otherwise it takes one.",
            {"count {question} against the seats": "{question}", "按{question}计算名额": "{question}"},
            schema=QUESTION,
            questions=lambda kind: kind.answer_kind == "number",
            group="seats",
            help=_("A response takes as many seats as its answer says. With none chosen, it takes one."),
            when_set=_("The answer to %(value)s counts against the seats"),
            when_cleared=_("Each response takes one seat"),
        ),
    ]
    waiting_list: Annotated[
        bool,
        Declaration(
            _("Keep a waiting list"),
            "When the form or a chosen option is full, people join a queue, and move up as seats come free.",
            {
                "add a waiting list": True,
                "when it is full, put people on a waitlist": True,
                "no waiting list": False,
                "满员后可以候补": True,
                "开启候补名单": True,
                "取消候补": False,
            },
            group="seats",
            help=_("A seat that comes free goes to the first who fits. Those who wait are not counted as coming."),
            when_set=_("When it is full, people can join a waiting list"),
            when_cleared=_("Nobody else can join the waiting list"),
        ),
    ]
    full_message: Annotated[
        str,
        Declaration(
            _("Message once it is full"),
            "Shown once every seat is taken.",
            {"when it is full, say “Sorry, sold out”": "Sorry, sold out", "满员后显示“名额已满”": "名额已满"},
            schema=PROSE,
            format="wording",
            group="seats",
            noun=_("message for when the form is full"),
        ),
    ]
    access_code: Annotated[
        str,
        Declaration(
            _("Access code"),
            "People must type it before they see the questions.",
            {
                "protect it with the code maple42": "maple42",
                "set the access code to 7788": "7788",
                "remove the access code": None,
                "访问码设为 7788": "7788",
                "取消访问码": None,
            },
            schema={"maxLength": limits.MAX_CODE_LENGTH, "examples": ["maple42"]},
            tidy=lambda code: code.strip() or None,
            group="who",
            help=_("People type it before they see the questions. Capitals and spaces do not matter."),
            noun=_("access code"),
        ),
    ]
    roster_only: Annotated[
        bool,
        Declaration(
            _("Only people on the roster"),
            "Only people on the form's roster may answer, once each.",
            {"only people on the roster can answer": True, "let anyone answer": False, "只有名单上的人能填": True},
            group="who",
            help=_("Each answers once, by a personal link. Add them under Share → Roster."),
            when_set=_("Only people on the roster can answer"),
            when_cleared=_("People who are not on the roster can answer too"),
        ),
    ]
    pick_name: Annotated[
        bool,
        Declaration(
            _("Let people pick their name from the roster"),
            "The share link lists the roster's names to pick from, so that no personal links are needed.",
            {"let people pick their name from the roster": True, "让大家从名单里选自己的名字": True},
            group="who",
            help=_("One link then does for everyone. Whoever opens it sees the names, and could pick another’s."),
            when_set=_("People pick their name from the roster"),
            when_cleared=_("People no longer pick their name from the roster"),
        ),
    ]
    anonymous: Annotated[
        bool,
        Declaration(
            _("Anonymous"),
            "Responses keep no link to a person, and no time finer than the day.",
            {"make it anonymous": True, "it should not be anonymous": False, "改成匿名": True, "取消匿名": False},
            group="who",
            help=_("No name from the roster and no time of day is kept. Responses given this way stay anonymous."),
            when_set=_("New responses are anonymous"),
            when_cleared=_("New responses are not anonymous. Those that were stay so"),
        ),
    ]
    one_per_browser: Annotated[
        bool,
        Declaration(
            _("One response per browser"),
            "A cookie stops a second response from the same browser. It is a courtesy, not a guarantee.",
            {"one response per browser": True, "only one vote per device": True, "每台设备只能填一次": True},
            group="repeats",
            help=_("A courtesy, not a guarantee: a private window or another device gets round it."),
            when_set=_("One response per browser. A private window or another device gets round this"),
            when_cleared=_("A browser can send more than one response"),
        ),
    ]
    unique_together: Annotated[
        list[str],
        Declaration(
            _("One response per…"),
            "Keys or labels of the questions whose answers, taken together, no two responses may share.",
            {"allow repeated responses again": None, "允许重复提交": None},
            schema={"items": QUESTION, "maxItems": limits.MAX_UNIQUE_TOGETHER},
            questions=lambda kind: kind.is_stored,
            group="repeats",
            help=_("A response is refused if an earlier one gave the same answers to all the ticked questions."),
            noun=_("rule against repeated responses"),
            when_set=_("Only one response for each %(value)s"),
        ),
    ]
