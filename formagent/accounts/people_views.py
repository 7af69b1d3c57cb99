"""The administrator's People tab."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from formagent.accounts import invitations, people
from formagent.accounts.forms import HandOverForm, InvitationForm
from formagent.accounts.guard import administrator_view
from formagent.accounts.models import Invitation, User
from forms_backend import hosting, links
from forms_backend.services.forms.handover import move_forms


@administrator_view
def page(request: HttpRequest) -> HttpResponse:
    """Like a new token, a new link is in this one reply only."""
    form = InvitationForm(request.POST if request.method == "POST" else None)
    new_link = None
    if form.is_valid():
        new_link = invitations.invite(form.cleaned_data["name"])
        form = InvitationForm()
    context = {
        "tab": "people",
        "invitation_form": form,
        "new_link": new_link,
        "reach": links.reach(hosting.base_url()),
        "invitations": invitations.waiting(),
        "people": User.objects.annotate(form_count=Count("forms")).order_by("-is_owner", "-is_active", "username"),
    }
    return render(request, "accounts/people.html", context, status=400 if form.is_bound else 200)


@administrator_view
@require_POST
def revoke_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    deleted, _by_model = Invitation.objects.filter(pk=invitation_id).delete()
    if deleted:
        messages.success(request, _("Invitation revoked. Its link no longer works."))
    else:
        messages.warning(request, _("That invitation was already used or revoked."))
    return redirect("accounts:people")


@administrator_view
@require_POST
def disable(request: HttpRequest, person_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=person_id, is_owner=False)
    people.disable(person)
    messages.success(request, _("%(name)s is disabled, and signed out everywhere.") % {"name": person})
    return redirect("accounts:people")


@administrator_view
@require_POST
def enable(request: HttpRequest, person_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=person_id)
    people.enable(person)
    messages.success(request, _("%(name)s can sign in again.") % {"name": person})
    return redirect("accounts:people")


@administrator_view
def hand_over(request: HttpRequest, person_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=person_id)
    form = HandOverForm(request.POST if request.method == "POST" else None, person=person)
    if not form.is_valid():
        context = {"tab": "people", "hand_over_form": form, "person": person}
        return render(request, "accounts/hand_over.html", context, status=400 if form.is_bound else 200)
    heir = form.cleaned_data["heir"]
    move_forms(person, heir)
    messages.success(request, _("The forms of %(name)s now belong to %(heir)s.") % {"name": person, "heir": heir})
    return redirect("accounts:people")
