from django.urls import include, path

from forms_backend.delivery import views

app_name = "delivery"

patterns = [
    path("", views.page, name="page"),
    path("email/", views.set_mail, name="set_mail"),
    path("email/stop/", views.stop_subscription, name="stop_subscription"),
    path("webhooks/", views.add_webhook, name="add_webhook"),
    path("webhooks/<int:webhook_id>/switch/", views.switch_webhook, name="switch_webhook"),
    path("webhooks/<int:webhook_id>/remove/", views.remove_webhook, name="remove_webhook"),
    path("webhooks/<int:webhook_id>/test/", views.send_test_event, name="test_webhook"),
    path("webhooks/<int:webhook_id>/missed/", views.send_missed, name="send_missed"),
    path("log/", views.log, name="log"),
    path("log/<int:delivery_id>/resend/", views.resend, name="resend"),
]

urlpatterns = [path("forms/<uuid:form_id>/notify/", include(patterns))]
