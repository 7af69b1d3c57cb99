import pytest

from formagent.planners.builtin import consented_tools

CALLS = {
    "undo_edit": [
        "undo", "oops no, undo that", "nah put it back how it was", "Please revert the last change.", "撤销",
        "不对，改回去吧", "復原上一步", "undo that, put it back",
    ],
    "redo_edit": ["redo", "actually redo that", "重做", "取消撤销"],
    "close_form": ["close the form", "We're full, stop taking responses.", "停止报名", "把問卷關掉"],
    "reopen_form": ["reopen it", "open the form again please", "重新开放报名"],
    "delete_form": ["delete this form", "Could you delete the whole survey?", "把这个表单删了"],
    "duplicate_form": ["make a copy of this form", "复制一份"],
    "get_form": ["show me the form", "What questions does it have?", "现在有哪些问题？"],
}  # fmt: skip


@pytest.mark.parametrize(("tool", "text"), [(tool, text) for tool, texts in CALLS.items() for text in texts])
def test_a_request_for_a_tool_calls_it_and_changes_nothing(chat, tool, text):
    reading = chat.say("Form with name, email and phone").say(text).reading
    assert ([call.tool for call in reading.calls], reading.edits, reading.leftovers) == ([tool], [], [])


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("go back to version 2", [("restore_version", {"number": 2})]),
        ("恢复到第三版", [("restore_version", {"number": 3})]),
        ("undo the last two changes", [("undo_edit", {})] * 2),
        ("put the phone back", [("undo_edit", {})]),
        ("put the address back", []),
        ("add a dropdown called Action: undo, redo", []),
        ("don't undo that", []),
    ],
)
def test_calls_and_their_arguments(chat, text, calls):
    reading = chat.say("Form with name, email and phone").say("remove the phone").say(text).reading
    assert [(call.tool, call.arguments) for call in reading.calls] == calls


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
