"""Everyday wordings about rosters, seats, keys and statuses, through the whole built-in planner."""

import pytest

from forms_backend.definition.marking import key_in_words
from forms_backend.models import Form

QUESTIONS = """
1. Which gas do plants take in?
A. Oxygen
B. Carbon dioxide
2. Which planet is hottest?
A. Venus
B. Mars
3. True or false: the Sun is a planet.
4. At what temperature does water boil?
"""
PAPER = f"Science quiz for 7B{QUESTIONS}"


def draft():
    return Form.objects.get().definition


def keys():
    return [key_in_words(element) for element in draft()["elements"]]


@pytest.mark.parametrize(
    ("lead", "only"),
    [
        ("Only my pupils can take it:", True),
        ("Add a roster:", None),
        ("只有我的学生能作答：", True),
        ("Only my lot may have a go:", True),
        ("Stick these on a roster:", None),
    ],
)
def test_names_go_to_the_roster(say, lead, only):
    say(PAPER)
    before = draft()["elements"]
    say(f"{lead} Amy Chen, Ben Okafor")
    assert sorted(Form.objects.get().people.values_list("name", flat=True)) == ["Amy Chen", "Ben Okafor"]
    assert (draft()["elements"], draft()["settings"].get("roster_only")) == (before, only)


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    "text", ["There are only 2 places, after that put people on a waiting list", "2 places, with a waiting list"]
)
def test_places_and_a_waiting_list(say, text, is_first):
    request = "A sign-up for pottery with name and email."
    replies = [say(message) for message in ([f"{request} {text}"] if is_first else [request, text])]
    assert (draft()["settings"]["max_responses"], draft()["settings"]["waiting_list"]) == (2, True)
    assert (replies[-1]["unmet"], len(draft()["elements"])) == ([], 2)


def test_places_that_name_no_option_are_for_the_whole_form(say):
    say("A pottery evening sign-up with name, email and session (Friday or Saturday)")
    say("Only 12 places, with a waiting list")
    assert (draft()["name"], draft()["settings"]["max_responses"]) == ("Pottery evening sign-up", 12)


def test_a_question_may_speak_of_a_waiting_list(say):
    say("A form with name and email.")
    assert not say("Add a yes/no question: do you want to join the waiting list?")["unmet"]
    assert len(draft()["elements"]) == 3
    assert "Keep a waiting list" in say("how do I add a waiting list")["reply"]
    assert not say("Set the thank-you to You are on the waiting list")["unmet"]
    assert "waiting_list" not in draft()["settings"]
    assert draft()["settings"]["thank_you_message"] == "You are on the waiting list"


def test_a_vote_with_public_results_and_one_vote_each(say):
    reply = say("做一个投票，午饭吃什么：面条、米饭、饺子。每人只能投一次，投完大家都能看到结果")
    assert draft()["settings"]["public_results"] and "每个浏览器只能填一次" in reply["reply"]
    say("每个浏览器只能填一次")
    assert draft()["settings"]["one_per_browser"]


@pytest.mark.parametrize(
    "messages",
    [
        [f"{PAPER}Answers: 1 B, 2 A, 3 False, 4 100"],
        [f"Make this science quiz for 7B:{QUESTIONS}Answers: 1 B 2 A 3 F 4 100"],
        [PAPER, "The answer to question 1 is B, question 2 is Venus, question 3 is False and question 4 is 100"],
        [PAPER, "第1题答案是B，第2题是A，第3题是错，第4题是100"],
    ],
)
def test_every_answer_of_a_key_is_taken(say, messages):
    for message in messages:
        say(message)
    assert (draft()["name"], keys()) == ("Science quiz for 7B", ["Carbon dioxide", "Venus", "False", "100"])
    assert draft()["elements"][2]["type"] == "radio"


@pytest.mark.parametrize(
    "text", ["An anonymous poll: lunch, pizza or salad", "做一个匿名投票：去哪儿，爬山、海边二选一"]
)
def test_a_form_that_is_called_anonymous_is(say, text):
    say(text)
    assert draft()["settings"]["anonymous"]


def test_the_marks_lead_to_the_table(say, api):
    form_id = say(f"{PAPER}Answers: 1 B, 2 A, 3 False, 4 100")["form_id"]
    say("Publish it")
    api.post(f"/forms/{form_id}/responses", {"answers": {draft()["elements"][1]["key"]: "venus"}})
    assert "Each person's marks are in the table" in say("Show me the marks")["reply"]
