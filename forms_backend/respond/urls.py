from django.urls import re_path

from forms_backend.respond import corrections, later, notices, results, share_page, thanks, theme_files
from forms_backend.themes.names import NAME

FORM = r"^f/(?P<slug>[a-z0-9]+)"
RESPONSE = FORM + r"/r/(?P<fingerprint>[0-9a-f-]{32,64})"
SAVED = FORM + r"/c/(?P<key>(?:[0-9a-f]{2}){16,40})"

app_name = "respond"
urlpatterns = [
    re_path(FORM + r"/?$", share_page.respond, name="form"),
    re_path(FORM + r"/p/(?P<key>[a-z0-9]+)/?$", share_page.respond, name="personal"),
    re_path(RESPONSE + r"/thanks$", thanks.thanks, name="thanks"),
    re_path(RESPONSE + r"/?$", corrections.correct, name="correct"),
    re_path(RESPONSE + r"/withdraw$", corrections.withdraw, name="withdraw"),
    re_path(SAVED + r"/?$", later.resume, name="resume"),
    re_path(SAVED + r"/saved$", later.saved, name="saved"),
    re_path(SAVED + r"/delete$", later.delete, name="delete_saved"),
    re_path(FORM + r"/withdrawn$", corrections.withdrawn, name="withdrawn"),
    re_path(FORM + r"/held$", share_page.held, name="held"),
    re_path(FORM + r"/late$", share_page.late, name="late"),
    re_path(FORM + r"/results/?$", results.results, name="results"),
    re_path(r"^f/theme/(?P<digits>[0-9a-f]{6})\.css$", theme_files.colours, name="colours"),
    re_path(rf"^f/theme/(?P<place>logo|cover|picture|option)/(?P<name>{NAME})\.webp$", theme_files.image, name="image"),
    re_path(r"^f/", notices.not_found),
]
