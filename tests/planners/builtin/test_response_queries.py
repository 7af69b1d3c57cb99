"""Questions about responses become calls, and nothing else does."""

from datetime import UTC, datetime

import pytest

from formagent.agent.situation import Draft, Situation, Turn
from formagent.planners.builtin import network, read
from formagent.planners.builtin.marks import Act, Marked
from forms_backend.definition.edits import build

QUESTIONS = [
    ("name", "text", "Name", "姓名"),
    ("class", "text", "Class", "班级"),
    ("day", "checkboxes", "Which days? = Saturday/Sunday", "场次 = 周六/周日"),
    ("meal", "radio", "Meal = Vegan/Vegetarian/Fish and chips", "用餐 = 纯素/素食/清真"),
    ("team", "select", "Department = Sales/Human resources", "部门 = 销售部/人力资源部"),
    ("tickets", "number", "How many tickets?", "购票数量"),
    ("age", "number", "Age", "年龄"),
    ("rating", "rating", "Overall rating", "满意度"),
    ("bus", "yes_no", "Do you need the bus?", "是否需要坐校车"),
    ("cv", "file", "Upload your CV", "简历"),
    ("allergies", "textarea", "Any allergies?", "过敏情况"),
]


def form(column):
    elements = []
    for row in QUESTIONS:
        label, _, listed = row[column].partition(" = ")
        options = [{"value": f"o{n}", "label": text} for n, text in enumerate(listed.split("/"))]
        elements.append({"key": row[0], "type": row[1], "label": label, **({"options": options} if listed else {})})
    return build([{"op": "add", "element": element} for element in elements])


def reading_of(text, *earlier, status="published"):
    draft = Draft("f", 1, form(2 if text.isascii() else 3), status)
    history = [Turn(words, "") for words in earlier]
    return read(Situation(text, draft=draft, history=history, now=datetime(2030, 5, 8, 12, tzinfo=UTC)))


@pytest.fixture
def found(monkeypatch):
    """Takes every message for a question about responses, so that its reading is tested whatever the weights are."""

    def marked(text, form):
        return Marked(text, acts=[Act("responses", 0, len(text), text)])

    monkeypatch.setattr(network, "marked", marked)


def brief(call):
    arguments = dict(call.arguments)
    where = [" ".join(map(str, part.values())) for part in arguments.pop("where", [])]
    return ", ".join([*(f"{name}={value}" for name, value in sorted(arguments.items())), *where])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("how many responses?", ""),
        ("Hi! How many people have signed up so far?", ""),
        ("has anyone responded yet?", ""),
        ("how many are coming on Saturday?", "day equals o0"),
        ("how many vegans are coming on Saturday and Sunday", "meal equals o0, day equals o0, day equals o1"),
        ("how many are vegan or vegetarian?", "meal equals ['o0', 'o1']"),
        ("how many want fish?", "meal equals o2"),
        ("how many aren't vegan", "meal not_equals o0"),
        ("how many need the bus?", "bus equals True"),
        ("how many don't need the bus?", "bus equals False"),
        ("how many said no to the bus", "bus equals False"),
        ("how many from each class", "group_by=class"),
        ("how many in class 3B?", "class includes 3B"),
        ("how many in class 3?", "class includes 3"),
        ("breakdown by meal", "group_by=meal"),
        ("which meal is the most popular?", "group_by=meal"),
        ("responses per day", "per_day=True"),
        ("how many are coming each day?", "group_by=day"),
        ("how many responses today?", "since=2030-05-08, until=2030-05-08"),
        ("how many signed up in the last 3 days", "since=2030-05-06, until=2030-05-08"),
        ("average rating by department", "group_by=team, measure=average, of=rating"),
        ("what's the average age in Sales?", "measure=average, of=age, team equals o0"),
        ("total tickets", "measure=sum, of=tickets"),
        ("How many tickets?", "measure=sum, of=tickets"),
        ("how many tickets have we sold for Sunday?", "measure=sum, of=tickets, day equals o1"),
        ("lowest rating", "measure=min, of=rating"),
        ("how many are older than 18?", "age gt 18"),
        ("how many rated 4 or more?", "rating gte 4"),
        ("who gave a rating below 3?", "measure=list, rating lt 3"),
        ("who chose vegan?", "measure=list, meal equals o0"),
        ("who hasn't uploaded a CV?", "measure=list, cv unanswered"),
        ("who has allergies?", "measure=list, allergies answered"),
        ("can you tell me who's in human resources", "measure=list, team equals o1"),
        ("list the vegetarians", "measure=list, meal equals o1"),
        ("show me the responses", "measure=list"),
        ("who mentioned peanuts?", "measure=list, search=peanuts"),
        ("has Mei Lin signed up?", "measure=list, search=Mei Lin"),
        ("how many seats are left?", "measure=seats_left"),
        ("is Saturday full?", "measure=seats_left"),
        ("export the vegetarians", "format=xlsx, meal equals o1"),
        ("download the sheet", "format=xlsx"),
        ("download all CVs", "format=zip"),
        ("export everyone without a CV as CSV", "format=csv, cv unanswered"),
        ("give me the responses in Excel", "format=xlsx"),
        ("what percentage are vegan?", "meal equals o0"),
        ("who is coming on Sunday but not Saturday", "measure=list, day equals o1, day not_equals o0"),
        ("average rating for those over 30", "measure=average, of=rating, age gt 30"),
        ("which class has the most people?", "group_by=class"),
        ("周六和周日各有多少人", "group_by=day"),
        ("18岁以下的有多少人", "age lte 18"),
        ("谁有过敏情况", "measure=list, allergies answered"),
        ("收到多少回复了？", ""),
        ("一共有多少人报名", ""),
        ("每个班来了多少人", "group_by=class"),
        ("周六有多少人来？", "day equals o0"),
        ("三班有几个人", "class includes 三"),
        ("有多少人不坐校车", "bus equals False"),
        ("各部门的平均满意度", "group_by=team, measure=average, of=rating"),
        ("按部门统计人数", "group_by=team"),
        ("一共卖了多少张票", "measure=sum, of=tickets"),
        ("满意度4分以上的有多少人", "rating gte 4"),
        ("今天有几个人报名？", "since=2030-05-08, until=2030-05-08"),
        ("谁还没上传附件？", "measure=list, cv unanswered"),
        ("简历还没交的有哪些人", "measure=list, cv unanswered"),
        ("誰選了素食？", "measure=list, meal equals o1"),
        ("张三报名了吗？", "measure=list, search=张三"),
        ("还剩多少名额？", "measure=seats_left"),
        ("导出Excel", "format=xlsx"),
        ("把吃素的名单导出成csv", "format=csv, meal equals o1"),
        ("下载所有简历", "format=zip"),
    ],
)
def test_a_question_becomes_one_call_and_no_edit(found, text, expected):
    reading = reading_of(text)
    assert ([brief(call) for call in reading.calls], reading.edits, reading.leftovers) == ([expected], [], [])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("how many are coming on Friday?", "Friday"),
        ("export the left-handed vegans", "left-handed"),
        ("average rating by country", "country"),
        ("how many are vegan or in Sales?", "how many are vegan or in Sales"),
        ("who hasn't responded?", "who hasn't responded?"),
        ("北京有多少人报名", "北京"),
        ("谁还没报名？", "谁还没报名？"),
    ],
)
def test_what_is_not_understood_is_named_and_nothing_is_counted(found, text, named):
    reading = reading_of(text)
    assert named in reading.leftovers
    assert not reading.calls
    assert not reading.edits


@pytest.mark.parametrize("status", ["draft", "published"])
@pytest.mark.parametrize(
    "text",
    [
        "add how many guests",
        "ask who is coming",
        "Add these:\nHow many guests?\nWho is the teacher?",
        "total tickets should be at most 4",
        "show allergies only if they chose vegan",
        "show me the form",
        "list the questions",
        "rename age to How many years",
        "加一个问题：来几个人",
        "再问一下有多少人同行",
        "年龄最高60",
        "人数限制50人",
        "count the tickets against the seats",
        "我想统计大家的出行方式",
        "Maximum 50 responses",
        "show the bus for those who chose Saturday",
    ],
)
def test_an_edit_is_not_taken_for_a_question(text, status):
    reading = reading_of(text, status=status)
    assert not any(call.tool.endswith("_responses") for call in reading.calls)


@pytest.mark.parametrize(
    ("earlier", "text", "expected"),
    [
        ("how many vegans on Saturday?", "and Sunday?", "meal equals o0, day equals o1"),
        ("how many vegans?", "who are they?", "measure=list, meal equals o0"),
        ("who chose vegan?", "export those", "format=xlsx, meal equals o0"),
        ("who chose vegan?", "export those who need the bus", "format=xlsx, bus equals True"),
        ("周六有多少人？", "那周日呢？", "day equals o1"),
    ],
)
def test_a_follow_up_keeps_the_filter(found, earlier, text, expected):
    assert [brief(call) for call in reading_of(text, earlier).calls] == [expected]


def test_a_question_and_an_edit_in_one_message_are_both_read():
    reading = reading_of("How many vegans? Also add a phone number.")
    assert [brief(call) for call in reading.calls] == ["meal equals o0"]
    assert [edit.operation["element"]["type"] for edit in reading.edits] == ["phone"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("how many students?", "role equals student"),
        ("how many only on Saturday?", "days equals saturday, days not_equals sunday"),
        ("how many are not coming?", "rsvp equals not_coming"),
        ("how many are A-?", "blood equals a_2"),
        ("how many are A+?", "blood equals a"),
        ("报名的家长有多少", "who equals parent"),
    ],
)
def test_no_word_that_narrows_a_count_is_dropped(found, text, expected):
    choices = {
        "role": ("radio", ["Student", "Staff"]),
        "days": ("checkboxes", ["Saturday", "Sunday"]),
        "rsvp": ("radio", ["Coming", "Not coming"]),
        "blood": ("select", [{"value": "a", "label": "A+"}, {"value": "a_2", "label": "A-"}]),
        "who": ("radio", [{"value": "parent", "label": "家长"}, {"value": "teacher", "label": "老师"}]),
    }
    elements = [{"key": key, "label": key, "type": kind, "options": own} for key, (kind, own) in choices.items()]
    definition = build([{"op": "add", "element": element} for element in elements])
    reading = read(Situation(text, draft=Draft("f", 1, definition, "published")))
    assert [brief(call) for call in reading.calls] == [expected]
