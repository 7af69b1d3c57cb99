from django.urls import path

from formagent.model_settings import views

app_name = "model_settings"
urlpatterns = [
    path("settings/model/", views.page, name="page"),
    path("settings/model/test/", views.test, name="test"),
    path("settings/model/list/", views.list_models, name="models"),
]
