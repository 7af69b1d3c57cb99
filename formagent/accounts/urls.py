from django.contrib.auth.views import LogoutView
from django.urls import path

from formagent.accounts import token_views, views

app_name = "accounts"
urlpatterns = [
    path("welcome/", views.first_visit, name="first_visit"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("settings/", views.profile, name="profile"),
    path("settings/api/", token_views.tokens, name="tokens"),
    path("settings/api/<int:token_id>/revoke/", token_views.revoke, name="revoke_token"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
]
