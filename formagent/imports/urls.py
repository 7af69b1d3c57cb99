from django.urls import path

from formagent.imports import views

app_name = "imports"
urlpatterns = [
    path("forms/import/", views.import_form, name="form"),
    path("forms/<uuid:form_id>/responses/import/", views.import_responses, name="responses"),
]
