from django.urls import re_path

from forms_backend.views import respond

app_name = "respond"
urlpatterns = [
    re_path(r"^f/(?P<slug>[a-z0-9]+)/?$", respond.respond, name="form"),
    re_path(r"^f/(?P<slug>[a-z0-9]+)/thanks$", respond.thanks, name="thanks"),
    re_path(r"^f/", respond.not_found),
]
