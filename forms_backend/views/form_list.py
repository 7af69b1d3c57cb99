"""All of a person's forms, a page at a time. The side list has only the latest."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from forms_backend import limits
from forms_backend.services.access import forms_of
from forms_backend.services.reports.collation import has_words

PAGE_SIZE = 20


@login_required
@require_safe
@never_cache
def all_forms(request: HttpRequest) -> HttpResponse:
    words, forms = request.GET.get("find", "")[: limits.MAX_NAME_LENGTH], forms_of(request.user)
    found = [pk for pk, name in forms.values_list("pk", "name") if has_words(name, words)]
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"words": words, "page": page, "listed": forms.filter(pk__in=list(page)).defer("definition")}
    return render(request, "forms/all.html", context)
