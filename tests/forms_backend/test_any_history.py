"""Whatever respondents and the owner do, in whatever order, responses, seats and figures equal those of a model."""

import csv
import json
from collections import Counter
from dataclasses import dataclass

from django.test import Client
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.forms_backend.samples import NAME, definition, hidden_inputs

SLOTS = ("am", "pm", "eve")
TOTAL = {"key": "total", "type": "calculated", "label": "Total", "formula": {"field": "slot"}}


@dataclass(frozen=True)
class Version:
    slot_type: str
    size_type: str
    options: dict  # price and capacity, by value
    most: int

    @property
    def definition(self):
        options = [{"value": value, "label": value.upper(), **terms} for value, terms in self.options.items()]
        slot = {"key": "slot", "type": self.slot_type, "label": "Slot", "options": options}
        size = {"key": "size", "type": self.size_type, "label": "Size"}
        return definition(NAME, slot, size, TOTAL, max_responses=self.most, allow_corrections=True)

    def price(self, slot):
        return self.options[slot]["price"] if slot else 0

    def stored(self, name, slot, size, price):
        slot = [slot] if slot and self.slot_type == "checkboxes" else slot
        return {"name": name, "slot": slot, "size": size if self.size_type == "number" else str(size), "total": price}


@dataclass(eq=False)
class Booking:
    tab: dict
    version: Version
    slot: str | None
    answers: dict
    last_sent: dict
    link: str = ""
    is_seen: bool = False


TERMS = st.fixed_dictionaries({"price": st.sampled_from([10, 12]), "capacity": st.integers(1, 2)})
VERSIONS = st.builds(
    Version,
    st.sampled_from(["radio", "select", "checkboxes"]),
    st.sampled_from(["text", "number"]),
    st.dictionaries(st.sampled_from(SLOTS), TERMS, min_size=2),
    st.integers(3, 6),
)
ANSWERS = {"name": st.sampled_from(["Ada", "Bo"]), "size": st.integers(1, 2), "data": st.data()}
has_bookings = precondition(lambda history: history.bookings)


class History(RuleBasedStateMachine):
    def __init__(self, api, outcomes):
        super().__init__()
        self.api, self.outcomes, self.browser = api, outcomes, Client()
        self.versions, self.tabs, self.bookings = [], [], []

    @property
    def today(self):
        return self.versions[-1]

    def taken(self, slot):
        return sum(booking.slot == slot for booking in self.bookings)

    def can_take(self, slot, own):
        if slot is None or (own and own.slot == slot):
            return True
        return slot in self.today.options and self.taken(slot) < self.today.options[slot]["capacity"]

    def pick(self, data):
        """A booking, and its address in the API."""
        place = data.draw(st.integers(0, len(self.bookings) - 1))
        item = self.api.get(f"{self.path}/responses").json()["items"][place]
        return self.bookings[place], f"{self.path}/responses/{item['id']}"

    @initialize(version=VERSIONS)
    def create(self, version):
        self.path = "/forms/" + self.api.post("/forms", version.definition).json()["form_id"]
        self.republish(version)
        self.open_a_tab()

    @rule(version=VERSIONS)
    def republish(self, version):
        self.api.put(self.path, version.definition)
        published = self.api.post(f"{self.path}/publish").json()
        self.link = published["share_url"]
        self.versions[published["version"] - 1 :] = [version]

    @rule()
    def open_a_tab(self):
        tab = hidden_inputs(self.browser.get(self.link))
        assert bool(tab) == (len(self.bookings) < self.today.most)
        self.tabs += [tab] if tab else []

    @rule(**ANSWERS)
    def send_and_lose_the_reply(self, name, size, data):
        self.send(name, size, data)

    @rule(**ANSWERS)
    def send_and_see_thanks(self, name, size, data):
        if booking := self.send(name, size, data):
            self.see_thanks(booking)

    def see_thanks(self, booking):
        assert self.browser.get(f"{booking.link}/thanks").status_code == 200
        booking.is_seen = True

    def send(self, name, size, data):
        tab = self.tabs[data.draw(st.integers(0, len(self.tabs) - 1))]
        shown = self.versions[int(tab["_token"].partition(".")[0]) - 1]
        slot = data.draw(st.sampled_from([*shown.options, None]))
        answers = shown.stored(name, slot, size, shown.price(slot))
        reply = self.browser.post(self.link, tab | {"name": name, "slot": slot or "", "size": size})

        own = [booking for booking in self.bookings if booking.tab is tab]
        booking = next((booking for booking in own if not booking.is_seen), None)
        is_new_choice = slot and not (booking and booking.slot == slot)
        if repeated := next((booking for booking in own if booking.last_sent == answers), None):
            outcome, booking = "repeated", repeated
        elif not self.can_take(slot, booking) or (not booking and len(self.bookings) >= self.today.most):
            outcome = "no seat"
        elif is_new_choice and shown.price(slot) != self.today.price(slot):
            outcome = "repriced"
        elif booking:
            outcome = "replaced"
            booking.version, booking.slot, booking.answers, booking.last_sent = shown, slot, answers, answers
        else:
            outcome, booking = "new", Booking(tab, shown, slot, answers, answers)
            self.bookings.append(booking)
        self.outcomes[outcome] += 1

        if outcome in ("no seat", "repriced"):
            assert reply.status_code == 409
            tab |= hidden_inputs(reply)
            return None
        booking.link = booking.link or reply.url.removesuffix("/thanks")
        assert reply.url == f"{booking.link}/thanks"
        return booking

    @has_bookings
    @rule(by_owner=st.booleans(), slot=st.sampled_from([*SLOTS, None]), **ANSWERS)
    def correct(self, by_owner, slot, name, size, data):
        booking, address = self.pick(data)
        self.see_thanks(booking)
        is_possible = self.can_take(slot, booking)
        price = self.today.price(slot) if is_possible and slot != booking.slot else booking.answers["total"]
        answers = booking.version.stored(name, slot, size, price)
        if by_owner:
            reply = self.api.patch(address, {"answers": {key: answers[key] for key in ("name", "slot", "size")}})
        else:
            page = hidden_inputs(self.browser.get(booking.link))
            reply = self.browser.post(booking.link, page | {"name": name, "slot": slot or "", "size": size})
        assert reply.status_code in ((200, 303) if is_possible else (409, 422))
        self.outcomes["corrected" if is_possible else "not corrected"] += 1
        if is_possible:
            booking.slot, booking.answers = slot, answers

    @has_bookings
    @rule(by_owner=st.booleans(), data=st.data())
    def withdraw_or_delete(self, by_owner, data):
        booking, address = self.pick(data)
        self.api.delete(address) if by_owner else self.browser.post(f"{booking.link}/withdraw")
        self.bookings.remove(booking)

    @invariant()
    def responses_are_as_sent(self):
        items = self.api.get(f"{self.path}/responses").json()["items"]
        assert [item["answers"] for item in items] == [booking.answers for booking in self.bookings]

    @invariant()
    def seats_and_figures_agree(self):
        summary = self.api.get(f"{self.path}/summary").json()
        assert summary["total"] == len(self.bookings)
        seats = {f"Slot · {slot.upper()}": self.taken(slot) for slot in self.today.options}
        assert {seat["label"]: seat["taken"] for seat in summary["seats"]} == seats | {"Whole form": len(self.bookings)}

        figures = {question["key"]: question["figures"] for question in summary["questions"] if not question["removed"]}
        bars = {bar["label"].lower(): bar["count"] for bar in figures["slot"]["bars"] if bar["count"]}
        assert bars == Counter(booking.slot for booking in self.bookings if booking.slot)
        for key in ("total", "size") if self.today.size_type == "number" else ("total",):
            assert figures[key].get("sum", 0) == sum(int(booking.answers[key]) for booking in self.bookings)

    @invariant()
    def filters_and_the_export_agree(self):
        exported = b"".join(self.api.get(f"{self.path}/export.csv").streaming_content).decode("utf-8-sig")
        rows = [(row["Slot"].lower(), row["Size"], row["Total"]) for row in csv.DictReader(exported.splitlines())]
        assert rows == [(one.slot or "", str(one.answers["size"]), str(one.answers["total"])) for one in self.bookings]
        operator = "includes" if self.today.slot_type == "checkboxes" else "equals"
        for slot in {booking.slot for booking in self.bookings} - {None}:
            where = json.dumps({"field": "slot", "op": operator, "value": slot})
            assert self.api.get(f"{self.path}/responses", data={"where": where}).json()["count"] == self.taken(slot)


def test_any_history_matches_the_model(api):
    outcomes = Counter()
    seeded = settings(
        max_examples=8,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: History(api, outcomes), settings=seeded)
    assert outcomes.keys() == {"new", "repeated", "replaced", "no seat", "repriced", "corrected", "not corrected"}
