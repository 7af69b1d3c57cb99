from django.urls import path

from formagent.documents import views

app_name = "documents"
urlpatterns = [
    path("attachments/", views.upload, name="upload"),
    path("forms/<uuid:form_id>/roster/sheet/", views.add_roster, name="roster"),
]
