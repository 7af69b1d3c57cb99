"""An option of a choice, or a row of a grid."""

from typing import Annotated, TypedDict

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from forms_backend import limits
from forms_backend.schema.declaration import Declaration
from forms_backend.themes.names import IMAGE

CHANGED = _("Changed the %(what)s of “%(label)s”")  # for values that are long, or that the preview shows
SHORT = {"maxLength": limits.MAX_OPTION_LENGTH}


class Option(TypedDict, total=False):
    value: str  # stable for life
    label: str
    capacity: Annotated[
        int,
        Declaration(
            _("Seats"),
            "How many seats the option has.",
            {"{option} has 12 places": 12, "{option}限20人": 20},
            schema={"minimum": 0, "maximum": limits.MAX_SEATS},
            when_set=ngettext_lazy("“%(option)s” has %(value)s seat", "“%(option)s” has %(value)s seats", "value"),
            when_cleared=_("“%(option)s” has no limit on seats"),
        ),
    ]
    price: Annotated[
        float,
        Declaration(
            _("Price"),
            "What choosing it adds in a formula.",
            {"{option} costs 15": 15, "{option}收费80元": 80},
            format="money",
            when_set=_("“%(option)s” costs %(value)s"),
            when_cleared=_("“%(option)s” has no price"),
        ),
    ]
    other: Annotated[
        bool,
        Declaration(
            _("Asks for details"),
            "Choosing it asks for a line of text.",
            {"ask those who pick {option} to specify": True, "选{option}时请注明": True},
            when_set=_("“%(option)s” asks for details"),
            when_cleared=_("“%(option)s” asks for no details"),
        ),
    ]
    exclusive: Annotated[
        bool,
        Declaration(
            _("Only on its own"),
            "It cannot be ticked with others, as for None of these.",
            {"{option} cannot be ticked with the others": True, "{option}与其他选项互斥": True},
            when_set=_("“%(option)s” cannot be ticked with others"),
            when_cleared=_("“%(option)s” can be ticked with others"),
        ),
    ]
    image: Annotated[
        str,
        Declaration(
            _("Picture"),
            "The name of an uploaded image.",
            {"remove the picture of {option}": None, "去掉{option}的图片": None},
            schema=IMAGE,
            format="image",
            when_set=_("New picture for “%(label)s”"),
        ),
    ]
    alt: Annotated[
        str,
        Declaration(
            _("What the picture shows"),
            "Alternative text, if its image says more than its label.",
            {"the picture of {option} shows a red door": "A red door", "{option}的图片是一扇红门": "一扇红门"},
            schema=SHORT,
            noun=_("alternative text"),
            when_set=CHANGED,
        ),
    ]
    parent: Annotated[
        str,
        Declaration(
            _("Offered after"),
            "With `depends_on`: the earlier answer that brings it up.",
            {"{option} belongs under Science": "Science", "{option}属于理学院": "理学院"},
            schema={"type": ["string", "number"], **SHORT},
            when_set=_("Changed when “%(option)s” is offered"),
            when_cleared=_("“%(option)s” is always offered"),
        ),
    ]
