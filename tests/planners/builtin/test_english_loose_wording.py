import pytest

DRAFT = "Camp form: name, email, phone, meal (fish, tofu)"
START = "Name; Email:email; Phone:phone"
MEAL = "Meal:radio[Fish|Tofu]"

NEW_FORMS = {
    "a purpose is no field": (
        "Make a form where tenants report a repair. They give their flat number and upload a photo.",
        "Flat number; Photo:file",
    ),
    "fields after a purpose": (
        "A form that lets clients book a visit by choosing a date and leaving their email",
        "Date:date; Email:email",
    ),
    "a verb that demands": (
        "A form that requires a name and email and has a phone",
        "Name*; Email:email*; Phone:phone",
    ),
    "options in a later sentence": (
        "Form with name and pass type. The types are Day, Week and Season.",
        "Name; Pass type:radio[Day|Week|Season]",
    ),
    "options straight after the noun": ("Form: name, level A1, A2 or B1", "Name; Level:radio[A1|A2|B1]"),
    "options after a note": ("Form: name, bike type, dropdown, road, hybrid", "Name; Bike type:select[Road|Hybrid]"),
    "options inside a question": (
        "Ask for name and whether they prefer tea or coffee",
        "Name; Do you prefer tea or coffee?:radio[Tea|Coffee]",
    ),
    "one rating for several things": ("Form with star ratings for food and service", "Food:rating; Service:rating"),
    "a count is no field": ("Form with two boxes, name and email", "Name; Email:email"),
    "a field not to ask": ("The form should not ask for a phone. It should ask for name and age.", "Name; Age:number"),
    "a late remark on choosing": (
        "Form: shift (early, late), comments. They can choose more than one shift.",
        "Shift:checkboxes[Early|Late]; Comments:textarea",
    ),
    "nothing optional": ("Form: name, email. No field is optional.", "Name*; Email:email*"),
    "a sentence each": ("Shuttle form. Name. Flight number. Terminal.", "Name; Flight number; Terminal"),
    "a familiar word ends the title": ("Bird count. Species, date", "Species; Date:date"),
    "a list starts in mid-sentence": ("The bits I'm after are surname, age and city", "Surname; Age:number; City"),
    "a forwarded request": (
        'From the office: "Can someone make a badge form? We need employee ID and a photo."',
        "Employee ID; Photo:file",
    ),
    "blanks before options": ("Name: ____\nColour: __ Blue __ Grey", "Name; Colour:radio[Blue|Grey]"),
    "statements under a scale": (
        "Rate the following (1 = poor, 5 = great)\n1. The room was warm\n2. The talk was clear",
        "The room was warm:scale; The talk was clear:scale",
    ),
    "a pasted chat": ("[10:42] Kim: 1. Name\n[10:43] Kim: 2. Age", "Name; Age:number"),
    "a star before the number": ("* 1. Name\n2. Age", "Name*; Age:number"),
    "numbers with dashes": ("1 - Name\n2 - Paper ID", "Name; Paper ID"),
    "a heading with no mark": ("Foster form\n\nAbout you\n- Name\n- Age", "About you:heading; Name; Age:number"),
    "options named last": (
        'Poll asking "Where to?" with Rome, Oslo and Bern as the answers',
        "Where to?:radio[Rome|Oslo|Bern]",
    ),
    "options with articles": (
        "Ask for the source, with choices of TV, a friend and a flyer",
        "Source:radio[TV|A friend|A flyer]",
    ),
    "HTML": (
        '<label>Pet <input required></label><label>Kind <select><option value="">Pick</option>'
        "<option>Dog</option><option>Cat</option></select></label><button>Send</button>",
        "Pet*; Kind:select[Dog|Cat]",
    ),
    "HTML radio buttons": (
        '<p>Size</p><input type="radio" name="s">Small <input type="radio" name="s">Large',
        "Size:radio[Small|Large]",
    ),
    "JSON": (
        '[{"label": "Name", "required": true}, {"label": "Team", "type": "select", "options": ["Red", "Blue"]}]',
        "Name*; Team:select[Red|Blue]",
    ),
}

EDITS = {
    "split": (["split name into first and last name"], f"First name; Last name; Email:email; Phone:phone; {MEAL}"),
    "a complaint": (["people keep leaving the email blank"], f"Name; Email:email*; Phone:phone; {MEAL}"),
    "a complaint like its opposite": (["it only lets them pick one"], f"{START}; Meal:checkboxes[Fish|Tofu]"),
    "a better label": (['nobody understands "meal". say Main dish'], f"{START}; Main dish:radio[Fish|Tofu]"),
    "a slip of the keys": (["add sponsor", "remove sponser"], f"{START}; {MEAL}"),
    "an announced option": (["we have a third dish now, lamb"], f"{START}; Meal:radio[Fish|Tofu|Lamb]"),
    "a missing option": (["there should be a vegan option"], f"{START}; Meal:radio[Fish|Tofu|Vegan]"),
    "an option that is gone": (["add Lamb as an option", "we no longer serve fish"], f"{START}; Meal:radio[Tofu|Lamb]"),
    "the same again": (["make email required", "same for phone"], f"Name; Email:email*; Phone:phone*; {MEAL}"),
    "what was meant": (["add age", "sorry, I meant date of birth"], f"{START}; {MEAL}; Date of birth:date"),
    "an arrow to a trait": (["meal -> checkboxes"], f"{START}; Meal:checkboxes[Fish|Tofu]"),
    "a substitute": (["the fish is off, it's lamb now"], f"{START}; Meal:radio[Tofu|Lamb]"),
    "only these": (["I only need name and meal"], f"Name; {MEAL}"),
}


@pytest.mark.parametrize(("message", "outline"), NEW_FORMS.values(), ids=NEW_FORMS)
def test_a_new_form(chat, message, outline):
    assert chat.say(message).outline == outline


@pytest.mark.parametrize(("messages", "outline"), EDITS.values(), ids=EDITS)
def test_an_edit(chat, messages, outline):
    for message in [DRAFT, *messages]:
        chat.say(message)
    assert chat.outline == outline


def test_a_loose_remark_widens_a_scale(chat):
    chat.say("Form with name and a rating from 1 to 5").say("Change the rating so it goes up to 10")
    assert (chat.elements[1]["min"], chat.elements[1]["max"]) == (1, 10)


@pytest.mark.parametrize(
    ("messages", "doubt"),
    [
        (["Form: name, email, address. We collect Tuesdays."], "We collect Tuesdays"),
        (["Form: name, email, direct line can"], "direct line can"),
        (["Form: name, tent (2 per family as a rule)"], "tent (2 per family as a rule)"),
        ([DRAFT, "make phone optional"], "make phone optional"),
    ],
    ids=["a stray field", "a scrap for a label", "a figure in the help", "an edit that changes nothing"],
)
def test_a_doubt_is_reported(chat, rules_alone, messages, doubt):
    for message in messages:
        chat.say(message)
    assert chat.reading.leftovers == [doubt]
