"""A form's roster. It is apart from the definition, so a change holds at once, and no copy or version carries it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend import limits, name_lists
from forms_backend.delivery.models import Delivery, Kind, State
from forms_backend.delivery.outbox import has_mail_server, no_mail_server, on_its_way
from forms_backend.errors import BackendError, NotFound
from forms_backend.fields.characters import folded
from forms_backend.models import Form, Person, Response, Status
from forms_backend.name_lists import Listed
from forms_backend.services.access import FormId, Need, User, changing, get_form

BETWEEN_LETTERS = timedelta(hours=1)
NOT_RESPONDED = Q(response=None, responded_anonymously=False)


class CannotWrite(BackendError):
    status = 409
    code = "cannot_write"


@dataclass(frozen=True)
class Written:
    count: int
    without_address: int
    too_soon: int

    @property
    def message(self) -> str:
        sentences = [on_its_way(self.count)]
        if count := self.without_address:
            line = ngettext(
                "%(count)s person has no e-mail address.", "%(count)s people have no e-mail address.", count
            )
            sentences.append(line % {"count": count})
        if count := self.too_soon:
            line = ngettext(
                "%(count)s person was written to within the last hour, and is left out.",
                "%(count)s people were written to within the last hour, and are left out.",
                count,
            )
            sentences.append(line % {"count": count})
        return " ".join(sentences)


def people_of(user: User, form_id: FormId, need: Need = Need.READ_RESPONSES) -> QuerySet[Person]:
    """In the owner's order. Whoever has a person's key can answer as them, so show it only to an editor."""
    return get_form(user, form_id, need).people.order_by("position")


def replace(user: User, form_id: FormId, listed: Iterable[Listed]) -> Form:
    """Whoever stays keeps their link and their response. Whoever goes loses the link, and their response stays."""
    wanted = name_lists.checked(listed)
    with changing(user, form_id, Need.EDIT) as form:
        known = list(form.people.order_by("position"))
        matches = _match(known, wanted, [(_by_name, _same_address), (_by_name, _any), (_by_address, _may_be_renamed)])
        staying = {person.pk for person in matches.values()}
        form.people.filter(pk__in=[person.pk for person in known if person.pk not in staying]).delete()
        _store(form, [(matches.get(place) or Person(form=form), entry) for place, entry in enumerate(wanted)])
    return form


def add(user: User, form_id: FormId, listed: Iterable[Listed]) -> tuple[int, int]:
    """How many are new, and how many there are now. Someone who is listed already can gain an address."""
    wanted = name_lists.checked(listed)
    with changing(user, form_id, Need.EDIT) as form:
        known = list(form.people.order_by("position"))
        matches = _match(known, wanted, [(_by_name, _same_address), (_by_name, _one_has_no_address)])
        addresses = {person.pk: wanted[place].email for place, person in matches.items()}
        everyone = [(person, Listed(person.name, person.email or addresses.get(person.pk, ""))) for person in known]
        everyone += [(Person(form=form), entry) for place, entry in enumerate(wanted) if place not in matches]
        if len(everyone) > limits.MAX_ROSTER:
            raise name_lists.too_many()
        _store(form, everyone)
    return len(everyone) - len(known), len(everyone)


def added_in_words(new: int, total: int) -> str:
    line = ngettext(
        "Added %(new)s person. The roster has %(total)s.", "Added %(new)s people. The roster has %(total)s.", new
    )
    return line % {"new": new, "total": total}


def remove(user: User, form_id: FormId, person_id: int) -> None:
    with changing(user, form_id, Need.EDIT) as form:
        if not form.people.filter(pk=person_id).delete()[0]:
            raise NotFound(_("That person is not on the roster."))
        Form.objects.filter(pk=form.pk).update(has_roster=form.people.exists())


def to_write_to(user: User, form_id: FormId, *, only_uninvited: bool = False) -> QuerySet[Person]:
    """Those who have not answered, with an address or not. Raises if nothing can be sent."""
    form = get_form(user, form_id, Need.EDIT)
    if not has_mail_server():
        raise CannotWrite(no_mail_server(), hint=_("Copy the names or the links from the Roster page instead."))
    if form.status != Status.PUBLISHED:
        raise CannotWrite(_("This form is not taking responses."), hint=_("Publish or reopen it first."))
    waited_for = form.people.filter(NOT_RESPONDED).order_by("position")
    return waited_for.filter(is_invited=False) if only_uninvited else waited_for


def write_to(user: User, form_id: FormId, *, only_uninvited: bool = False) -> Written:
    """Each gets their link: as an invitation the first time, and after that as a reminder."""
    with changing(user, form_id, Need.EDIT) as form:
        people = list(to_write_to(user, form_id, only_uninvited=only_uninvited))
        recent = Q(state=State.WAITING) | Q(created_at__gt=timezone.now() - BETWEEN_LETTERS)
        letters = set(form.deliveries.filter(recent, person__isnull=False).values_list("person", "recipient"))
        reachable = [person for person in people if person.email]
        due = [person for person in reachable if (person.pk, person.email) not in letters]
        Delivery.objects.bulk_create(
            Delivery(form=form, person=p, recipient=p.email, kind=Kind.REMINDER if p.is_invited else Kind.INVITATION)
            for p in due
        )
        form.people.filter(pk__in=[person.pk for person in due]).update(is_invited=True)
    return Written(len(due), len(people) - len(reachable), len(reachable) - len(due))


Key = Callable[[Person | Listed], str]
Rule = Callable[[Person, Listed], bool]


def _by_name(person: Person | Listed) -> str:
    return folded(person.name)


def _by_address(person: Person | Listed) -> str:
    return person.email.lower()


def _same_address(person: Person, entry: Listed) -> bool:
    return _by_address(person) == _by_address(entry)


def _any(person: Person, entry: Listed) -> bool:
    return True


def _one_has_no_address(person: Person, entry: Listed) -> bool:
    return not (person.email and entry.email)


def _may_be_renamed(person: Person, entry: Listed) -> bool:
    """An address may be a parent's, so it carries a link over to another name only while that is unused."""
    return bool(entry.email) and not person.responded


def _match(known: list[Person], wanted: list[Listed], rounds: Iterable[tuple[Key, Rule]]) -> dict[int, Person]:
    """By place in `wanted`. Each round pairs, in order, those who are left and have the same key and pass its rule."""
    matches: dict[int, Person] = {}
    for key, rule in rounds:
        taken, free = {person.pk for person in matches.values()}, defaultdict(list)
        for person in known:
            if person.pk not in taken:
                free[key(person)].append(person)
        for place, entry in enumerate(wanted):
            fitting = (person for person in free[key(entry)] if rule(person, entry))
            if place not in matches and (match := next(fitting, None)):
                free[key(entry)].remove(match)
                matches[place] = match
    return matches


def _store(form: Form, everyone: list[tuple[Person, Listed]]) -> None:
    new = []
    for position, (person, entry) in enumerate(everyone):
        if (person.position, person.name, person.email) == (position, *entry):
            continue
        if person.response_id and person.name != entry.name:
            Response.objects.filter(pk=person.response_id).update(person_name=entry.name)
        person.is_invited &= _same_address(person, entry)
        person.position, person.name, person.email = position, *entry
        if person.pk:
            person.save()
        else:
            new.append(person)
    Person.objects.bulk_create(new)
    Form.objects.filter(pk=form.pk).update(has_roster=bool(everyone))
