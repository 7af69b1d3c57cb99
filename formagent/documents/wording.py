"""The words by which questionnaires, in English and Chinese, say what a line is."""

import re

ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"]


def pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)


# One step of a scale, or another stock answer.
STEP = pattern(
    r"\W*(?:\d+\W*)?(?:(?:very|strongly|somewhat|slightly|extremely|quite|fairly|moderately|highly|completely|totally"
    r"|partially|partly|fully|mostly|rather|almost|not|at all|so|too|a|neither|nor|or|less|more|most|least)\W*)*"
    r"(?:(?:(?:dis|un|in)?(?:agree|satisfied|likely|important|sure|certain|decided|familiar|useful|helpful|confident"
    r"|comfortable|effective|happy|easy|interested|frequently)|neutral|never|rarely|seldom|sometimes|occasionally|often"
    r"|usually|always|excellent|good|fair|average|poor|bad|ok|okay|yes|no|maybe|true|false|high|medium|moderate|low"
    r"|difficult|little|lot|much|at all|very|somewhat|slightly|moderately|extremely|nor|daily|weekly|monthly"
    r"|n/?a|male|female|applicable|don.t know|sa|sd)\b\W*)+(?:\d+\W*)?",
    r"\W*(?:\d+\W*)?(?:非常|十分|完全|比较|基本|有点|不太|不大|很|较|太|不|极)*"
    r"(?:同意|赞同|赞成|认同|满意|符合|重要|了解|熟悉|喜欢|愿意|需要|确定|清楚|一般|中立|经常|偶尔|从不|总是|有时|很少|好|差"
    r"|是|否|男|女|有|没有|无|优秀?|良好?|合格)\W*(?:\d+分?\W*)?",
)
FIELD_NAME = pattern(
    r"\b(?:(?:\w+(?:['’]s)? ){0,2}(?:name|e-?mail(?: address)?|(?:tele)?phone(?: number| no\.?)?|address|signature)"
    r"|surname|mobile|tel|date(?: of \w+)?|d\.?o\.?b\.?(?!\w)|age|gender|sex|nationality|occupation|city"
    r"|post ?code|zip(?: code)?"
    r"|country|year|company|organi[sz]ation|department|job title|position|institution|qualification|relationship"
    r"|marital status|religion|comments?|remarks|amount|quantity|marks|percentage|class)\b",
    r"\w{0,4}(?:姓名|名称|电话|手机号?码?|邮箱|地址|住址|日期|签[名字]|时间|单位|学校|专业)|性别|年龄|民族|籍贯|学历|职[务业称位]|班级"
    r"|[学工]号|部门|身份证号?码?|联系方式|政治面貌|出生年月|备注|金额|数量|关系",
)
ASKING = pattern(
    r"^(?:please |kindly |briefly )*(?:describe|explain|justify|specify|tell (?:us|me)|list|state|rate|rank"
    r"|detail|indicate"
    r"|select|choose|enter|give|provide|share|suggest|write|upload|attach|name (?:the|one|any))\b"
    r"(?!.*\b(?:following (?:questions|statements|sections?|information|details)|each|this (?:form|survey))\b)",
    r"^(?:(?:what|which|how|why|who|where) (?:\w+ ){0,3}(?:is|are|do|does|did|would|have|was)|(?:do|did|are|have|would)"
    r" you|to what extent)\b[^.]*$",
    r"^if (?:yes|no|so|not|others?)\W+(?:please |kindly )?(?:state|specify|describe|explain|give|list|provide"
    r"|tell|wh|how)",
    r"^[^.!。?]{5,200}\? +(?:if|please|\()",
    r"^(?:any|other|additional|further) (?:\w+ )?(?:comments|suggestions|feedback|remarks)",
    r"^请?(?:简述|简要|描述|谈谈|列[举出]|写[下出]|上传|附上)|^请问|^[您你][^。！!]*(?:是否|什么|哪|多少|如何|怎[么样]|吗|[建意][议见])[^。！!]*$",
)
CHOOSING = pattern(
    r"\b(?:select|choose|tick|check|circle|pick|mark|which|prefer\w*|type|method|rank)\b|[单多可请限]选|选择|哪|方式|类型|[是为]$"
)
SEVERAL = pattern(
    r"all that appl|all (?:\w+ ){0,3}appl(?:y|icable)|(?:select|choose|tick|check|mark|pick|circle) (?:all"
    r"|as many|any\b"
    r"|multiple|several|one or more|more than one|(?:up to|at most|a max\w* of|(?:the |your )?top) ?\w+|two|three"
    r"|[2-9]\b)"
    r"|any of the following|multiple (?:answers?|selections?|responses|options|choices)|more than one (?:answer"
    r"|option|box|may)"
    r"|multi-?select",
    r"多选|复选|多项|不定项|(?:[可限]选|最多选?择?|选择?)[2-9两二三四五六][项个]",
)
AT_MOST = pattern(r"(?:up to|at most|max\w*(?: of)?|top|最多可?选?择?|[可限]选) ?([2-9两二三四五]|two|three|four|five)")
OTHER = pattern(
    r"(?P<label>(?:any )?others?|something else|其[他它]\w{0,3}?)"
    r"(?P<box>[\s:：,，.…(（\[【*_-]*(?:(?:please )?(?:specify|state|describe|explain|list|mention|write)[\w ]*"
    r"|请?(?:注明|说明|填写|列出|补充)\w*)?[\s:：.…)）\]】_*]*(?:(?<=_)[(（].*[)）])?)"
)
LEGEND = pattern(r"(?:\w+ ){0,2}(?:scale|key|legend|coding)(?: \w+)?\W*|.{0,4}(?:评分|量表|分值|选项)(?:标准|说明)\W*")
RATING = pattern(
    r"\b(?:rate|rating|scale|score|agree(?:ment)?|statements|extent)\b|打分|评分|评价|程度|量表|分值|[描陈]述|说法"
)
# Says how to answer, and is no part of the question.
HOW_TO_ANSWER = pattern(
    r"(?:please |you (?:may|can) )?(?:mark|tick|check|select|choose|circle|pick) (?:only |just )?(?:one|all|any|as many"
    r"|up to \w+|more than one)\b[\w ]{0,25}\W*|(?:response |answer )?options\W*|(?:your )?(?:answer|response)\W*"
    r"|(?:open|free|short|long)[ -](?:response|text|ended|answer)(?: text)?\W*|example: .*|dropdown"
    r"|rank them\b.{0,60}|you (?:can|may) (?:check|tick|select|choose)\b.{0,30}|答[:：_ ]*"
)
DETAIL = pattern(
    r"(?:(?:question |answer |response |field )?(?:type|format)|scale|hint|help|题型|提示)[:：] *(?=[^\s_])"
)
AGREEING = pattern(
    r"I(?:, .*,)? (?:hereby )?(?:agree|consent|confirm|accept|have read|understand|declare|certify|give|acknowledge)\b",
    r"(?:我|本人)(?:已|同意|确认|承诺)",
)
DISSENT = pattern(r"I (?:do not|don.t|disagree)|(?:我|本人)?不|No\b")
SECTION = pattern(
    r"(?:part|section|module|block)[ -]+(?:\d+|[a-z]|[ivx]+|one|two|three|four|five)\b",
    r"第.{1,2}部分|[一二三四五六七八九十]{1,2}[、.．]|[(（][一二三四五六七八九十][)）]|(?-i:[IVX]{1,4}\. )",
)
# Opens a passage for the reader, though it may end in a colon.
PASSAGE = pattern(
    r"(?:dear|hello|hi|greetings|thank you|thanks|welcome)\b|(?:notes?|n\.?b\.?|instructions?|directions?|introduction"
    r"|preamble|purpose of (?:the|this) \w+|overview|important|disclaimer|declaration|questions"
    r"|privacy notice)\s*[:：]",
    r"亲爱|尊敬|各位|[您你]们?好|感谢|谢谢|(?:注|注意事项|(?:问卷|填[写表])?说明|指导语|声明)[:：]|.{0,8}(?:同学|朋友|老师|家长)们[:：]$",
)
RULES = pattern(
    r"(?:\w+ ){0,2}(?:instructions?|directions|notes?|rules|terms(?: (?:and|&) conditions)?|guidelines)\W*",
    r".{0,4}(?:说明|须知|注意事项)\W*",
)
TOPIC = pattern(r"\b(?:details|information|particulars|data|background)\b|信息|情况")
SIGN_OFF = pattern(r"\W*(?:thank|many thanks|end of|regards|sincerely|问卷(?:到此)?结束|(?:再次|衷心|非常)?感谢|谢谢)")
OFFICE_PART = pattern(
    r"(?:for )?(?:office|official|internal|hr|staff|admin\w*|employer)(?:'s)? use(?: only)?",
    r"to be (?:completed|filled in) by (?:hr|the (?:office|interviewer|employer))",
    r"(?:以下|此栏|本栏)(?:内容|部分)?由(?:人事部?|人力资源部|用人单位|公司|面试官|工作人员|hr)填写",
)
FOR_PAPER = pattern(
    r"(?!.*[_?☐])(?:please |once |when |complete |return |use |write ).*\b(?:block (?:capitals|letters)"
    r"|(?:black|blue) (?:ink|pen)|print clearly|(?:return|send|post|hand) (?:it |this form |the (?:completed )?form )?"
    r"(?:back |in )?to)\b.*",
    r"(?!.*[_?☐])(?:return|hand in) to (?!work|school)[^.]* (?:by|before) .*",
    r"(?!.*[_?☐])(?:注[:：]|说明[:：])?(?:请|本表).*(?:正楷|黑色(?:签字|水)?笔|钢笔|字迹|交回|交至).*",
)
# What a program prints around a form.
FURNITURE = pattern(
    r"\W*(?:required|indicates (?:a )?required \w+|forms|google forms|目录|附件\d*|microsoft forms|not shared"
    r"|page break|(?:start"
    r"|end) of block: .*)[\W_]*",
    r"this content is neither created nor endorsed by .*",
)
# Logic that another program wrote out in its own terms.
OTHER_LOGIC = pattern(
    r"display this question\W*|skip to: .*|(?:and |or )?if .{3,300} (?:!?=|is (?:not )?selected).*|依赖于第.*行标题.*"
)
ALL_REQUIRED = pattern(
    r"all (?:the )?(?:questions|fields) (?:are|must be) (?:mandatory|required|compulsory|answered)(?! (?:if|when))",
    r"(?:所有|全部|以下)(?:问?题目?|项目?|内容)?[均都]?为?必[填答]",
)


def is_scale(labels: list[str]) -> bool:
    """Whether these are stock answers, such as "Agree, Neutral, Disagree"."""
    steps = sum(len(label) < 40 and bool(STEP.fullmatch(label)) for label in labels)
    return len(labels) > 1 and steps >= max(2, 0.6 * len(labels))
