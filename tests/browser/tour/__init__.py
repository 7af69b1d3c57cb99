"""A walk through every page and state of one real server.

A chapter is a generator that takes the `Site`. To add a stop, bring a page to the state, wait for it, and
`yield "name", page`. Only the arrival prepares anything for the other chapters.
"""

from tests.browser.tour import (
    accounts,
    answering,
    building,
    editing,
    faults,
    flowing,
    following_up,
    groups,
    managing,
    quizzes,
    showing,
    translating,
    who_may_answer,
)
from tests.browser.tour.site import settled

CHAPTERS = {
    "arrival": accounts.arrival,
    "accounts": accounts.accounts,
    "chat": building.chat,
    "model": building.model,
    "questions": editing.questions,
    "settings": editing.settings,
    "forms": managing.forms,
    "responses": managing.responses,
    "import": managing.importing,
    "follow-up": following_up.following_up,
    "who": who_may_answer.who_may_answer,
    "groups": groups.groups,
    "flow": flowing.flow,
    "quiz": quizzes.quizzes,
    "results": quizzes.public_results,
    "languages": translating.translating,
    "notify": managing.notifications,
    "fields": answering.fields,
    "showing": showing.showing,
    "outcomes": answering.outcomes,
    "faults": faults.faults,
    "laptop": faults.laptop,
}


def stops(site, only=None):
    """Yields each stop's name and page. `only` names chapters; the arrival is always walked, since it signs in."""
    for title, chapter in CHAPTERS.items():
        is_wanted = not only or title in only
        if is_wanted or title == "arrival":
            for name, page in chapter(site):
                if is_wanted:
                    yield f"{title}: {name}", settled(page)
