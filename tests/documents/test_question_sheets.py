import pytest

from formagent.documents.reading import read
from forms_backend.errors import BackendError


@pytest.mark.parametrize(
    "sheet", ["Question,Type,Required,Options\n,,,\n", "No.,Question,Type\n1,,Text\n", "问卷,,\n序号,题目,题型\n"]
)
def test_a_sheet_of_questions_with_only_its_headings_is_refused(sheet):
    with pytest.raises(BackendError, match="but no questions"):
        read("questions.csv", sheet.encode())


def test_a_sheet_to_be_filled_in_may_have_a_column_for_a_question():
    assert read("ask.csv", b"Name,Email,Question,Type\n") == "Name: ____\nEmail: ____\nQuestion: ____\nType: ____"
