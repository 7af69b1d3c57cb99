from django.urls import path

from formagent.hosting import views

app_name = "hosting"
urlpatterns = [
    path("settings/links/", views.links_page, name="links"),
    path("settings/links/network/", views.switch_network, name="network"),
    path("settings/links/test/", views.test_address, name="test_address"),
    path("settings/links/mark/", views.mark, name="mark"),
    path("settings/mail/", views.mail_page, name="mail"),
    path("settings/mail/test/", views.test_mail, name="test_mail"),
]
