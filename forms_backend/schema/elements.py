"""An element of a form. Each field type lists the properties that it has."""

from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from forms_backend import limits
from forms_backend.schema.declaration import Declaration
from forms_backend.schema.options import CHANGED, SHORT, Option
from forms_backend.schema.rules import Condition, Formula
from forms_backend.themes.names import IMAGE


class Element(TypedDict, total=False):
    """In normal form it always has key, type, label and required. Where a value is `Any`, its field type decides."""

    key: str
    type: str
    elements: list["Element"]  # of a repeating group
    is_repeated: bool  # never stored: it is drawn in a row of a group
    labels_by_row: list[list[str]]  # never stored: of a group's questions, as one respondent read them
    group: str  # never stored: in a flat list, the key of the group that it is in
    label: Annotated[
        str,
        Declaration(
            _("Wording"),
            "The question, as people see it. {{KEY}} shows an earlier answer.",
            {"rename {question} to Full name": "Full name", "把{question}改成联系方式": "联系方式"},
            schema={"minLength": 1},
        ),
    ]
    required: Annotated[
        bool,
        Declaration(
            pgettext_lazy("editor", "Required"),
            "It must be answered, unless a condition hides it.",
            {"make {question} required": True, "{question} is optional": False, "{question}设为必填": True},
            when_set=_("Made “%(label)s” required"),
            when_cleared=_("Made “%(label)s” optional"),
        ),
    ]
    help: Annotated[
        str,
        Declaration(
            _("Help text"),
            "A note shown under the label.",
            {"under {question}, say “As on your ID”": "As on your ID", "给{question}加说明“请写全称”": "请写全称"},
            schema={"maxLength": limits.MAX_PROSE_LENGTH},
            when_set=CHANGED,
        ),
    ]
    placeholder: Annotated[
        str,
        Declaration(
            _("Placeholder"),
            "An example shown while the box is empty.",
            {"give {question} the placeholder “Jo Smith”": "Jo Smith", "{question}的占位文字设为“张三”": "张三"},
            schema={"maxLength": limits.MAX_LABEL_LENGTH},
            when_set=CHANGED,
        ),
    ]
    image: Annotated[
        str,
        Declaration(
            _("Picture"),
            "The name of an uploaded image.",
            {"remove the image of {question}": None, "去掉{question}的图片": None},
            schema=IMAGE,
            format="image",
            when_set=_("New picture for “%(label)s”"),
        ),
    ]
    default: Annotated[
        Any,
        Declaration(
            _("Default answer"),
            "Filled in or chosen at the start.",
            {"{question} defaults to 1": 1, "{question}默认为2": 2},
            when_set=CHANGED,
        ),
    ]
    options: Annotated[
        list[Option],
        Declaration(
            _("Options"),
            'Labels, or {"value", "label"} objects. Give the old value to relabel an option.',
            {"the options of {question} are S, M and L": ["S", "M", "L"], "{question}的选项改为男、女": ["男", "女"]},
            labels_by_kind={"compound": _("Columns")},
        ),
    ]
    rows: Annotated[
        list[Option],
        Declaration(
            _("Rows"),
            "What is asked about, written like options.",
            {
                "the rows of {question} are Food and Venue": ["Food", "Venue"],
                "{question}的行改为环境、服务": ["环境", "服务"],
            },
        ),
    ]
    min: Annotated[
        Any,
        Declaration(
            _("Minimum"),
            "The lowest number or step, the earliest date (or today) or time, or the fewest boxes ticked.",
            {"{question} must be at least 18": 18, "{question}不能小于1": 1},
            labels_by_kind={"moment": _("Earliest"), "choices": _("Fewest ticked"), "compound": _("Fewest entries")},
        ),
    ]
    max: Annotated[
        Any,
        Declaration(
            _("Maximum"),
            "The highest number or step, the latest date (or today) or time, or the most boxes ticked.",
            {"{question} can be at most 10": 10, "{question}不能超过5": 5},
            labels_by_kind={"moment": _("Latest"), "choices": _("Most ticked"), "compound": _("Most entries")},
        ),
    ]
    min_label: Annotated[
        str,
        Declaration(
            _("Label of the low end"),
            "What the lowest step means.",
            {"the low end of {question} means “Poor”": "Poor", "{question}的最低分表示“很差”": "很差"},
            schema=SHORT,
        ),
    ]
    max_label: Annotated[
        str,
        Declaration(
            _("Label of the high end"),
            "What the highest step means.",
            {"the high end of {question} means “Great”": "Great", "{question}的最高分表示“很好”": "很好"},
            schema=SHORT,
        ),
    ]
    integer: Annotated[
        bool,
        Declaration(
            _("Whole numbers only"),
            "Whole numbers only.",
            {"{question} takes whole numbers only": True, "{question}只能填整数": True},
        ),
    ]
    min_length: Annotated[
        int,
        Declaration(
            _("Fewest characters"),
            "Fewest characters.",
            {"{question} needs at least 8 characters": 8, "{question}至少10个字": 10},
            schema={"minimum": 0},
            noun=_("minimum length"),
        ),
    ]
    max_length: Annotated[
        int,
        Declaration(
            _("Most characters"),
            "Most characters.",
            {"limit {question} to 200 characters": 200, "{question}不超过100字": 100},
            schema={"minimum": 1},
            noun=_("maximum length"),
        ),
    ]
    validation_regex: Annotated[
        str,
        Declaration(
            _("Pattern (regular expression)"),
            "An RE2 pattern (no lookarounds or backreferences) that must match all of the answer.",
            {"{question} must be 8 digits": r"^\d{8}$", "{question}必须是6位数字": r"^\d{6}$"},
            schema={"maxLength": limits.MAX_PATTERN_LENGTH},
            noun=_("format rule"),
            when_set=CHANGED,
        ),
    ]
    match_field: Annotated[
        str,
        Declaration(
            _("Must match the answer to"),
            "Key or label of the earlier question whose answer must be typed again here.",
            {"{question} must match Email": "Email", "{question}要和邮箱一致": "邮箱"},
            schema={"maxLength": limits.MAX_LABEL_LENGTH},
            noun=_("question to match"),
            when_set=CHANGED,
        ),
    ]
    not_before: Annotated[
        str,
        Declaration(
            _("Not before the answer to"),
            "Key or label of an earlier question of the same type, which this may not precede.",
            {"{question} cannot be before Arrival": "Arrival", "{question}不能早于开始日期": "开始日期"},
            schema={"maxLength": limits.MAX_LABEL_LENGTH},
            format="question",
            on_types=lambda kind: kind.answer_kind == "moment",
            when_set=_("“%(label)s” cannot be before %(value)s"),
            when_cleared=_("“%(label)s” need not follow another answer"),
        ),
    ]
    depends_on: Annotated[
        str,
        Declaration(
            _("Options depend on"),
            "Key or label of an earlier single choice. An option with a `parent` is offered only after that answer.",
            {"the options of {question} depend on Faculty": "Faculty", "{question}的选项随学院联动": "学院"},
            schema={"maxLength": limits.MAX_LABEL_LENGTH},
            format="question",
            on_types=lambda kind: kind.answer_kind in ("choice", "choices") and not kind.is_ordered,
            when_set=_("The options of “%(label)s” depend on %(value)s"),
            when_cleared=_("“%(label)s” offers all of its options"),
        ),
    ]
    screens_out: Annotated[
        bool,
        Declaration(
            _("Screens people out, even if no question follows"),
            "Whoever ends here takes no seat. That holds anyway if questions follow.",
            {"{question} screens people out": True, "到{question}的人算作被筛除": True},
            on_types=lambda kind: kind.ends_form,
            when_set=_("Whoever ends at “%(label)s” is screened out"),
            when_cleared=_("“%(label)s” screens people out only if questions follow"),
        ),
    ]
    format: Annotated[
        str,
        Declaration(
            _("Format"),
            "A named format; postcode is that of the form's region.",
            {"{question} must be a UK postcode": "uk_postcode", "{question}按身份证号校验": "cn_resident_id"},
            choices={
                "postcode": _("Postal code of the form’s region"),
                "uk_postcode": _("UK postcode"),
                "us_zip": _("US ZIP code"),
                "ca_postcode": _("Canadian postal code"),
                "cn_postcode": _("Chinese postal code"),
                "cn_resident_id": _("Chinese resident ID number"),
                "cn_credit_code": _("Chinese unified social credit code"),
                "iban": "IBAN",
                "isbn": "ISBN",
            },
        ),
    ]
    accept: Annotated[
        list[str],
        Declaration(
            _("Allowed kinds of file"),
            "Kinds of file, or extensions such as pdf. Any file if left out.",
            {"{question} takes PDFs only": ["pdf"], "{question}只能上传图片": ["image"]},
            schema={
                "maxItems": 50,
                "items": {"type": "string", "pattern": r"^\.?[A-Za-z0-9]{1,16}$", "examples": ["pdf"]},
            },
        ),
    ]
    max_size_mb: Annotated[
        float,
        Declaration(
            _("Largest file (MB)"),
            "Most megabytes for each file.",
            {"files for {question} can be up to 5 MB": 5, "{question}的文件不超过20MB": 20},
            default=10,
            schema={"minimum": 0.01, "maximum": limits.MAX_UPLOAD_MB},
            noun=_("largest file size (MB)"),
        ),
    ]
    max_files: Annotated[
        int,
        Declaration(
            _("Most files"),
            "Most files.",
            {"allow up to 3 files for {question}": 3, "{question}最多传5个文件": 5},
            default=1,
            schema={"minimum": 1, "maximum": limits.MAX_FILES},
            noun=_("number of files"),
        ),
    ]
    formula: Annotated[
        Formula,
        Declaration(
            _("Formula"),
            'A number, {"field": KEY}, {"sum": [...]}, {"product": [...]}, {"difference": [a, b]} or '
            '{"quotient": [a, b]}. A choice counts as the prices of the chosen options, a yes as 1, a blank as 0. '
            "The difference of two dates is in days.",
            {
                "{question} is Tickets times 12": {"product": [{"field": "Tickets"}, 12]},
                "{question}等于人数乘以80": {"product": [{"field": "人数"}, 80]},
            },
            schema={"type": ["object", "number"]},
            format="formula",
            when_set=_("“%(label)s” is worked out as %(value)s"),
        ),
    ]
    decimals: Annotated[
        int,
        Declaration(
            _("Decimal places"),
            "Decimal places to round to.",
            {"round {question} to 1 decimal place": 1, "{question}保留2位小数": 2},
            schema={"minimum": 0, "maximum": limits.MAX_DECIMALS},
        ),
    ]
    money: Annotated[
        bool,
        Declaration(
            _("An amount of money"),
            "An amount in the form's currency.",
            {"show {question} as money": True, "{question}显示为金额": True},
            when_set=_("“%(label)s” is an amount of money"),
            when_cleared=_("“%(label)s” is a plain number"),
        ),
    ]
    unique: Annotated[
        bool,
        Declaration(
            _("No two responses may give the same answer"),
            "No two responses may give the same answer.",
            {"only one response per {question}": True, "每个{question}只能提交一次": True},
            on_types=lambda kind: kind.can_be_unique,
            when_set=_("Only one response for each “%(label)s”"),
            when_cleared=_("Answers to “%(label)s” may repeat"),
        ),
    ]
    correct: Annotated[
        list[Any],
        Declaration(
            _("Right answer"),
            "Makes the form a quiz. Every accepted answer: options, texts, numbers or a boolean; for checkboxes, the "
            "exact set. A paper's key goes here, never in a label.",
            {"the right answer to {question} is 12": [12], "{question}的正确答案是119": [119]},
            schema={
                "items": {"type": ["string", "number", "boolean"], "minLength": 1, **SHORT},
                "maxItems": limits.MAX_OPTIONS,
            },
            on_types=lambda kind: kind.can_have_a_key,
            labels_by_kind={"choices": _("Boxes that must be ticked")},
        ),
    ]
    points: Annotated[
        float,
        Declaration(
            _("Points"),
            "What a right answer earns. Without `correct`, the owner marks by hand.",
            {"{question} is worth 5 points": 5, "{question}设为10分": 10},
            default=1,
            schema={"minimum": 0, "maximum": limits.MAX_POINTS},
            on_types=lambda kind: kind.can_be_marked,
        ),
    ]
    explanation: Annotated[
        str,
        Declaration(
            _("Explanation"),
            "Shown with the right answer.",
            {"explain {question} with “See page 4”": "See page 4", "{question}的解析是“见第4页”": "见第4页"},
            schema={"maxLength": limits.MAX_PROSE_LENGTH},
            on_types=lambda kind: kind.can_be_marked,
            when_set=CHANGED,
        ),
    ]
    shuffle: Annotated[
        bool,
        Declaration(
            _("Shuffle the options"),
            "Each respondent gets the options in a random order.",
            {"shuffle the options of {question}": True, "打乱{question}的选项": True},
            on_types=lambda kind: kind.answer_kind in ("choice", "choices"),
        ),
    ]
    hide_prices: Annotated[
        bool,
        Declaration(
            _("Hide the prices"),
            "For prices that are points of a score.",
            {"hide the prices of {question}": True, "隐藏{question}的价格": True},
            on_types=lambda kind: kind.answer_kind in ("choice", "choices") and not kind.is_ordered,
        ),
    ]
    show_if: Annotated[
        Condition,
        Declaration(
            _("When to show it"),
            'Shown only while this holds: {"field": KEY, "op": OP, "value": V}, or {"all": [...]}, {"any": [...]} or '
            '{"not": ...} around conditions. OP is equals, not_equals, includes, gt, gte, lt, lte or answered. KEY '
            "names an earlier question.",
            {
                "only ask {question} if Age is under 18": {"field": "Age", "op": "lt", "value": 18},
                "always show {question}": None,
                "年龄小于18才显示{question}": {"field": "年龄", "op": "lt", "value": 18},
            },
            format="condition",
            on_types=lambda kind: True,
            when_set=_("“%(label)s” is shown only if %(value)s"),
            when_cleared=_("“%(label)s” is always shown"),
        ),
    ]
