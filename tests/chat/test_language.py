import pytest

from formagent.chat.language import language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Add a phone number", "en"),
        ("把 email address 改成 required", "zh-hans"),
        ("Add a question “请填写您的家庭住址和邮政编码”", "en"),
        ('加一题 "How did you hear about us this year?"', "zh-hans"),
        ("发到 https://hooks.example.org/forms/incoming/new", "zh-hans"),
        ("“姓名”", "zh-hans"),
        ("2", None),
        ("OK", None),
        ("teacher@example.org", None),
    ],
)
def test_a_message_is_in_the_language_of_its_own_words(text, language):
    assert language_of(text) == language


def test_a_message_without_words_is_answered_in_the_language_so_far(say):
    say("做一个报名表：姓名、电话")
    assert not say("？？")["reply"].isascii()
    say("Add an email address")
    assert "没" not in say("??")["reply"]


def test_a_failure_inside_the_agent_is_told_in_chinese(say, monkeypatch):
    monkeypatch.setattr("forms_backend.services.forms.drafts.normalise", None)
    assert "详情见服务器日志" in say("做一个报名表：姓名、电话")["reply"]


def test_the_chosen_language_outranks_the_browser(signed_in):
    english_browser = {"Accept-Language": "en-GB"}
    signed_in.post("/language/", {"language": "zh-hans"}, headers=english_browser)
    page = signed_in.get("/settings/", headers=english_browser).text
    assert '<html lang="zh-hans">' in page
    assert 'value="en" lang="en"' in page
