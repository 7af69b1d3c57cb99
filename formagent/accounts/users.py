"""Who the owner is, and whom a command acts as."""

from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel

from formagent.accounts.models import User

# Holds what is made from the terminal before there is an owner. No person can choose a name with brackets.
STAND_IN = "(terminal)"


class OwnerExists(Exception):
    """Someone else has already made the first visit."""


def has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def user_for_command(name: str | None) -> User:
    """The named user, created if missing. By default the owner, or a stand-in whose work the owner will inherit."""
    if name is None:
        return User.objects.filter(is_owner=True).first() or _get_or_create(STAND_IN)
    name = User.normalize_username(name)
    try:
        User._meta.get_field("username").clean(name, None)
    except ValidationError as error:
        raise CommandError(f"{name!r} cannot be a user name. {' '.join(error.messages)}") from error
    user = _get_or_create(name)
    if not user.is_active:
        raise CommandError(f"{name!r} is disabled. The administrator can enable them under Settings, People.")
    return user


def create_owner(name: str, password: str) -> User:
    """Makes the owner's account. A user of that name from the command line becomes the owner, tokens and all."""
    password_hash = make_password(password)
    try:
        with transaction.atomic():
            owner = _get_or_create(name)
            if not User.objects.filter(pk=owner.pk, is_owner=False).update(is_owner=True, password=password_hash):
                raise OwnerExists
            _inherit_from_stand_in(owner)
    except IntegrityError as error:
        raise OwnerExists from error
    owner.refresh_from_db()
    return owner


def _get_or_create(name: str) -> User:
    user, _created = User.objects.get_or_create(username=name, defaults={"password": make_password(None)})
    return user


def _inherit_from_stand_in(owner: User) -> None:
    stand_in = User.objects.filter(username=STAND_IN).first()
    if stand_in is None:
        return
    # Hidden relations (related_name="+") count too: whatever still pointed at the stand-in would be deleted with it.
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            column = relation.field.name
            # Where both have a row of which there can be only one, such as a day's spend, the owner's own stands.
            with suppress(IntegrityError), transaction.atomic():
                relation.field.model._base_manager.filter(**{column: stand_in}).update(**{column: owner})
    stand_in.delete()
