from django.urls import path

from formagent.chat import gallery, source, views

app_name = "chat"
urlpatterns = [
    path("", views.home, name="home"),
    path("starters/", gallery.gallery, name="starters"),
    path("starters/look/", gallery.starter_dialog, name="starter"),
    path("starters/preview/<path:title>/", gallery.starter_preview, name="starter_preview"),
    path("chat/<uuid:conversation_id>/", views.conversation_page, name="conversation"),
    path("forms/<uuid:form_id>/", views.build, name="build"),
    path("runs/<int:run_id>/trace/", views.trace, name="trace"),
    path("runs/<int:run_id>/source/", source.source, name="source"),
    path("runs/<int:run_id>/stop/", views.stop, name="stop"),
    path("steps/<int:step_id>/rows/", views.rows, name="rows"),
    path("steps/<int:themes_step_id>/themes/", views.show_themes, name="themes"),
]
