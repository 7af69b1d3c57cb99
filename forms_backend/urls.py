"""The owner's pages. The share link's routes are in respond/urls.py."""

from django.urls import include, path

from forms_backend.editor import outline, question, settings
from forms_backend.views import (
    actions,
    bin_and_retention,
    door,
    downloads,
    entering,
    exports,
    filtering,
    held,
    preview,
    responses,
    reviewing,
    sharing,
    summary,
    versions,
    writing,
)

app_name = "forms"

form_patterns = [
    path("preview/", preview.preview, name="preview"),
    path("questions/", outline.outline, name="questions_panel"),
    path("questions/new/", question.add, name="add_question"),
    path("questions/edit/", question.edit, name="edit_question"),
    path("questions/title/", question.title, name="edit_title"),
    path("settings/", settings.settings_panel, name="settings_panel"),
    path("images/<slug:place>/", settings.upload_image, name="upload_image"),
    path("share/", sharing.share, name="share"),
    path("share/with/", sharing.share_with, name="share_with"),
    path("share/remove/", sharing.unshare, name="unshare"),
    path("qr.png", sharing.qr, name="qr"),
    path("responses/", responses.table, name="responses"),
    path("responses/filter/", filtering.add_filter, name="add_filter"),
    path("responses/add/", entering.add, name="add_response"),
    path("responses/<int:response_id>/", responses.one, name="response"),
    path("responses/<int:response_id>/correct/", entering.correct, name="correct_response"),
    path("responses/<int:response_id>/status/", reviewing.one, name="set_status"),
    path("responses/status/", reviewing.many, name="set_statuses"),
    path("responses/write/", writing.write, name="write"),
    path("door/", door.door, name="door"),
    path("door/start/", door.start, name="start_door"),
    path("door/<int:response_id>/", door.tick, name="tick_off"),
    path("held/", held.review, name="held"),
    path("held/<int:held_id>/accept/", held.accept, name="accept_held"),
    path("held/<int:held_id>/delete/", held.delete, name="delete_held"),
    path("summary/", summary.summary, name="summary"),
    path("files/<uuid:upload_id>/", downloads.download, name="upload"),
    path("responses/<int:response_id>/delete/", responses.delete, name="delete_response"),
    path("export.<slug:format>", exports.export, name="export"),
    path("definition.json", exports.definition, name="definition"),
    path("publish/", actions.publish, name="publish"),
    path("changes/", versions.review, name="review"),
    path("versions/", versions.history, name="history"),
    path("versions/<int:number>/restore/", versions.restore, name="restore"),
    path("rename/", actions.rename, name="rename"),
    path("duplicate/", actions.duplicate, name="duplicate"),
    path("close/", actions.close, name="close"),
    path("reopen/", actions.reopen, name="reopen"),
    path("delete/", bin_and_retention.delete, name="delete"),
    path("restore/", bin_and_retention.restore, name="restore_form"),
    path("retention/", bin_and_retention.set_retention, name="retention"),
]

urlpatterns = [
    path("bin/", bin_and_retention.bin_page, name="bin"),
    path("forms/import/", exports.import_definition, name="import"),
    path("forms/<uuid:form_id>/", include(form_patterns)),
]
