"""The owner's pages. The share link's routes are in public_urls.py."""

from django.urls import include, path

from forms_backend.views import actions, preview, responses, sharing

app_name = "forms"

form_patterns = [
    path("preview/", preview.preview, name="preview"),
    path("share/", sharing.share, name="share"),
    path("qr.png", sharing.qr, name="qr"),
    path("responses/", responses.table, name="responses"),
    path("publish/", actions.publish, name="publish"),
    path("rename/", actions.rename, name="rename"),
    path("duplicate/", actions.duplicate, name="duplicate"),
    path("close/", actions.close, name="close"),
    path("reopen/", actions.reopen, name="reopen"),
    path("delete/", actions.delete, name="delete"),
]

urlpatterns = [path("forms/<uuid:form_id>/", include(form_patterns))]
