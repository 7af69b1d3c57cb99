from django.urls import include, path
from django.views.i18n import set_language

from formagent.api import api
from formagent.web.health import healthz

urlpatterns = [
    path("", include("formagent.accounts.urls")),
    path("", include("formagent.chat.urls")),
    path("", include("formagent.hosting.urls")),
    path("", include("formagent.model_settings.urls")),
    path("", include("formagent.documents.urls")),
    path("", include("formagent.imports.urls")),
    path("", include("forms_backend.urls")),
    path("", include("forms_backend.delivery.urls")),
    # The server sends these to the respondents' own handler; they are here so that their names can be reversed.
    path("", include("forms_backend.respond.urls")),
    path("api/v1/", api.urls),
    path("language/", set_language, name="set_language"),
    path("healthz", healthz),
]

handler400 = "formagent.web.error_pages.bad_request"
handler403 = "formagent.web.error_pages.forbidden"
handler404 = "formagent.web.error_pages.not_found"
handler500 = "formagent.web.error_pages.server_error"
