import pytest

FORMS = {
    "a type beside its range": ("Form: name, beds (number, 1-6)", "Name; Beds:number"),
    "options between bars": ("Form: name, hand [left | right]", "Name; Hand:radio[Left|Right]"),
    "shorthand": ("need smth for the choir, name n email", "Name; Email:email"),
    "no space after a full stop": ("Make a form for keys.Fields are date,room", "Date:date; Room"),
    "a list in code": ("columns = [pet_name, visit_date]", "Pet name; Visit date:date"),
    "a ticket's number": ("OPS-12: Add visitor form\n- Name\n- Host", "Name; Host"),
    "comma-separated rows": ("label,type,required\nBorn,date,yes\nTown,text,no", "Born:date*; Town"),
    "an aim before the list": ("We want to know who can drive. Ask for name and phone.", "Name; Phone:phone"),
    "the first field after a purpose": ("A form for the gym where members print their name, age", "Name; Age:number"),
    "nothing optional": ("Form: name, town. Nothing optional", "Name*; Town*"),
    "a blank is no title": ("Pupil name ........\nTown ........", "Pupil name; Town"),
    "fields between slashes": ("Form: name/phone/email, town", "Name; Phone:phone; Email:email; Town"),
    "a type on its own line": (
        "Question 1: Your town?\nQuestion 2: Coming?\nType: yes/no",
        "Your town?; Coming?:yes_no",
    ),
    "a quoted request": ('Jo wrote: "we need people to give their name and town" ok?', "Name; Town"),
    "options that come late": (
        "Lunch form: name, soup, pudding. For the soup it's leek or pea. Puddings are tart, jelly and ice.",
        "Name; Soup:radio[Leek|Pea]; Pudding:radio[Tart|Jelly|Ice]",
    ),
    "an if among the fields": (
        "Guests let me know their name, if they can drive, and any notes.",
        "Name; Can you drive?:yes_no; Notes:textarea",
    ),
    "a field after its reason": ("Form: name, age. One got lost, so a mobile too", "Name; Age:number; Mobile:phone"),
    "an unfamiliar afterthought": ("Form: name, age. It rained, so bedding as well.", "Name; Age:number; Bedding"),
    "besides the usual": ("Camp form. Apart from name and age we also need town", "Name; Age:number; Town"),
}


@pytest.mark.parametrize(("message", "outline"), FORMS.values(), ids=FORMS)
def test_a_new_form(chat, rules_alone, message, outline):
    assert chat.say(message).outline == outline


def test_a_run_on_label_is_reported(chat):
    doubt = "a note on parking with the gate code"
    assert doubt in chat.say(f"Form: town, {doubt}").reading.leftovers


def test_a_little_background_is_no_misgiving(chat):
    assert chat.say("We run a small choir. Form: name, town").reading.leftovers == []


def test_a_range_may_start_below_zero(chat):
    assert chat.say("Freezer log: date, temperature (-25 to 4)").elements[1]["min"] == -25
