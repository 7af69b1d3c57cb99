"""Tables and the usual rules reach the form whichever planner reads the message."""

from django.core.files.base import ContentFile

from formagent.agent.situation import Situation
from formagent.documents import attachments
from formagent.planners import dependent_lists

COURSES = "Faculty\tCourse\nScience\tPhysics\n\tGeneral\nArts\tGeneral"


def add(label, kind, **more):
    return {"words": label, "op": "add", "label": label, "type": kind, **more}


def by_label(result):
    return {element["label"]: element for element in result["definition"]["elements"]}


def test_a_table_is_pasted_and_then_replaced_by_an_attached_one(say, owner):
    say("A form with name and date of birth")
    made = by_label(say(f"Add dependent lists from this table:\n{COURSES}"))
    assert made["Date of birth"]["max"] == "today"
    assert [(option["value"], option["parent"]) for option in made["Course"]["options"]] == [
        ("physics", "science"),
        ("general", "science"),
        ("general_2", "arts"),
    ]
    rows = ["Faculty,Course", "Arts,General", *(f"School {number % 30},Course {number}" for number in range(2_100))]
    sheet = attachments.store(owner, ContentFile("\n".join(rows).encode(), "courses.csv"))
    made = by_label(say("The course should depend on the faculty", attachments=[str(sheet.pk)]))
    assert list(made) == ["Name", "Date of birth", "Faculty", "Course"]
    assert (len(made["Course"]["options"]), made["Course"]["options"][0]["value"]) == (2_101, "general_2")


def test_a_model_places_the_lists_and_code_fills_them(say, model):
    ticks = add("症状", "checkboxes", options=["咳嗽", "其他（请注明）", "以上都没有"])
    recalled = [add("省", "select", options=["广东"]), add("市", "select", depends_on="省", options=["羊城"])]
    model.script({"intent": "create", "name": "登记", "edits": [ticks, *recalled]})
    made = by_label(say("登记表：症状，还有省市联动"))
    assert [option.keys() & {"other", "exclusive"} for option in made["症状"]["options"]] == [
        set(),
        {"other"},
        {"exclusive"},
    ]
    assert "广州市" in str(made["市"]) and "羊城" not in str(made["市"])

    model.script({"intent": "edit", "edits": [add("Faculty", "select"), add("Course", "select", depends_on="Faculty")]})
    made = by_label(say(f"Course depends on faculty\n{COURSES}"))
    assert len(made["Course"]["options"]) == 3 and "Physics" not in str(model.requests[-1])


def test_a_table_that_is_meant_for_something_else_is_left_in_the_message():
    situation = Situation("A form based on this:\nSection|Question\nYou|Name\nYou|Age")
    assert dependent_lists.set_aside(situation) == (situation, None)


def test_a_long_pasted_table_is_not_taken_for_a_questionnaire(say):
    rows = "\n".join(f"学院{number % 9}，专业{number}" for number in range(150))
    made = by_label(say(f"做个报名表，要姓名，学院和专业要联动：\n学院，专业\n{rows}"))
    assert (len(made["学院"]["options"]), len(made["专业"]["options"])) == (9, 150)
