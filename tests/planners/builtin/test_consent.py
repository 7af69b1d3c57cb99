import pytest

from formagent.planners.builtin import asks_to_publish, consented_tools


@pytest.mark.parametrize(
    "text",
    [
        "publish",
        "Publish it!",
        "Looks good, go ahead and publish",
        "Can you publish it?",
        "yes, publish",
        "share it",
        "make it live",
        "A form with name and email, and give me the link",
        "Make a form with name and phone and publish it",
        "RSVP form\n- name\n- email\nThen publish it.",
        "Create and publish a form with name and email",
        "创建并发布一个报名表：姓名、电话",
        "发布",
        "发布吧",
        "好的，發佈",
        "可以发布了",
        "做个报名表，姓名、电话，做好直接发布",
        "做个报名表：姓名、电话，并给我链接",
    ],
)
def test_asks_to_publish(text):
    assert asks_to_publish(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "yes",
        "don't publish it",
        "Do not publish or share it",
        "Don't add age and publish it",
        "publish it tomorrow",
        "Publish it. Wait, not yet",
        "I'll publish it later",
        "Once my boss agrees, publish it",
        "Add phone, and after I check, publish it",
        "How do I publish?",
        "publish?",
        "Should I publish it?",
        "Form with title, publish date and a link",
        'Add a checkbox "Publish it"',
        "Add a question: can we share it",
        "Add an action (save, publish, delete)",
        "Add a status: draft, review, publish",
        "Add a choice of keep, publish or delete",
        "Action?\n- publish it\n- keep it",
        "Here is what Sam wrote:\nname\nemail\npublish it",
        "> publish it",
        "先不要发布",
        "别发布",
        "明天再发布",
        "怎么发布？",
        "发布了吗",
        "加一个发布日期",
        "状态：草稿、审核、发布",
        "等我确认后，发布",
    ],
)
def test_does_not_ask_to_publish(text):
    assert not asks_to_publish(text)


def test_the_request_becomes_a_call_and_not_a_field(chat):
    reading = chat.say("A form with name and email, and publish it").reading
    assert (chat.outline, reading.leftovers) == ("Name; Email:email", [])
    assert [call.tool for call in reading.calls] == ["publish_form"]


def test_holding_back_is_understood(chat):
    reading = chat.say("A form with name and email. Don't publish it yet.").reading
    assert (chat.outline, reading.leftovers, reading.calls) == ("Name; Email:email", [], [])


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Close it now, thanks", {"close_form"}),
        ("close", {"close_form"}),
        ("Can you close registration?", {"close_form"}),
        ("人够了，关闭表单吧", {"close_form"}),
        ("刪除這份問卷", {"delete_form"}),
        ("close the form and delete the form", {"close_form", "delete_form"}),
        ("publish it", {"publish_form"}),
    ],
)
def test_consent_is_found_in_a_plain_order(text, tools):
    assert consented_tools(text) == tools


@pytest.mark.parametrize(
    "text",
    [
        'add a field called "close"', "name, open, close", "add a button: close the form", "close the form on Friday",
        "On Friday, close the form", "close the form, at 6 pm", "when it is full, close it", "delete the email",
        "delete it", "delete the form title", "don't close the form", "Do not publish and delete the form",
        "should I close the form?", "close the form?", "How do I delete this form", 'She wrote "delete this form"',
        "Here is the text:\nName\nDelete this form", "Questions\n1. Name\n2. Close the form", "> close the form",
        "Delete this form. No wait, keep it", "周五关闭表单", "周五18点，关闭表单", "不要删除表单", "删除邮箱",
        "要关闭表单吗？", "如果满了，停止报名", "选项：继续、关闭表单", "状态（开启，关闭）",
    ],
)  # fmt: skip
def test_no_consent_is_found_elsewhere(text):
    assert consented_tools(text) == set()
