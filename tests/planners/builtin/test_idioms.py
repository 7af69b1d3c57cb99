from collections import Counter
from pathlib import Path

import pytest
import yaml

from formagent.planners.builtin import wording

FORM = "Picnic form with name, phone and drink (tea, juice, cola)"
DRINK = "Drink:radio[Tea|Juice|Cola]"


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("we've stopped selling cola", "Name; Phone:phone; Drink:radio[Tea|Juice]"),
        ("ran out of tea. cocoa instead", "Name; Phone:phone; Drink:radio[Juice|Cola|Cocoa]"),
        ("Water should be a choice as well", "Name; Phone:phone; Drink:radio[Tea|Juice|Cola|Water]"),
        ("keep only tea and cola", "Name; Phone:phone; Drink:radio[Tea|Cola]"),
        ("the cola drink is off, so drop it", "Name; Phone:phone; Drink:radio[Tea|Juice]"),
        ("just keep name and phone", "Name; Phone:phone"),
        ("delte the phone", f"Name; {DRINK}"),
        ("the first two are pointless, remove them", DRINK),
        ("we would rather collect emails than phones", f"Name; Email:email; {DRINK}"),
        ("Guests have to give a phone number", f"Name; Phone:phone*; {DRINK}"),
        ("don't mark the phone as required", f"Name; Phone:phone; {DRINK}"),
        ("rename phone to Mobile, and name must be filled in", f"Name*; Mobile:phone; {DRINK}"),
        ("by name I mean nickname", f"Nickname; Phone:phone; {DRINK}"),
        ("combine name and phone into one contact person field", f"Contact person; {DRINK}"),
        ("drink on top", f"{DRINK}; Name; Phone:phone"),
        ("we need an email just below name", f"Name; Email:email; Phone:phone; {DRINK}"),
        ("delete everything below name", "Name"),
        ("I don't think we need the phone", f"Name; {DRINK}"),
        ("drinks are now milk, water and soda", "Name; Phone:phone; Drink:radio[Milk|Water|Soda]"),
        ("remove them", f"Name; Phone:phone; {DRINK}"),
        ("bung an email in", f"Name; Phone:phone; {DRINK}; Email:email"),
        ("Add an email. Otherwise it's fine.", f"Name; Phone:phone; {DRINK}; Email:email"),
    ],
)
def test_a_roundabout_request_is_read_as_the_plain_one(chat, text, outline):
    assert chat.say(FORM).say(text).outline == outline


def test_an_edit_quotes_the_person_and_not_the_rewording(chat):
    reading = chat.say(FORM).say("we stopped serving juice").reading
    assert {edit.words for edit in reading.edits} == {"we stopped serving juice"}


def test_a_rewording_that_fits_nothing_changes_nothing(chat):
    reading = chat.say(FORM).say("we stopped serving soup").reading
    assert (reading.edits, reading.leftovers) == ([], ["we stopped serving soup"])


def test_it_is_the_form_straight_after_it_is_made(chat):
    assert chat.say(FORM).say('call it "Summer outing"').definition["name"] == "Summer outing"


@pytest.mark.parametrize("text", ["choir signup name, email, phone", "choir signup name email phone"])
def test_a_title_may_run_into_its_list(chat, text):
    assert chat.say(text).outline == "Name; Email:email; Phone:phone"


def test_a_bare_number_moves_the_only_limit_that_there_is(chat):
    story = chat.say("Form with name and story (at least 300 characters)").say("reduce it to 80").elements[1]
    assert (story["min_length"], story.get("max_length")) == (80, None)


@pytest.mark.parametrize("language", wording.SCRIPTS)
def test_no_file_overrides_a_term_of_another(language):
    files = (Path(wording.__file__).parent / language).glob("*.yaml")
    trees = [yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader) for path in files]
    terms = Counter(term for tree in trees for term in tree.get("terms", {}))
    assert [term for term, count in terms.items() if count > 1] == []
