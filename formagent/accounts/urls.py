from django.contrib.auth.views import LogoutView
from django.urls import path

from formagent.accounts import password_views, people_views, token_views, views

app_name = "accounts"
urlpatterns = [
    path("welcome/", views.first_visit, name="first_visit"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("settings/", views.profile, name="profile"),
    path("join/<str:token>/", views.join, name="join"),
    path("forgot-password/", password_views.forgot, name="forgot_password"),
    path("reset-password/<str:uidb64>/<str:token>/", password_views.Reset.as_view(), name="reset_password"),
    path("settings/password/", password_views.change, name="change_password"),
    path("settings/people/", people_views.page, name="people"),
    path("settings/people/<int:person_id>/disable/", people_views.disable, name="disable_person"),
    path("settings/people/<int:person_id>/enable/", people_views.enable, name="enable_person"),
    path("settings/people/<int:person_id>/hand-over/", people_views.hand_over, name="hand_over"),
    path("settings/invitations/<int:invitation_id>/revoke/", people_views.revoke_invitation, name="revoke_invitation"),
    path("settings/api/", token_views.tokens, name="tokens"),
    path("settings/api/<int:token_id>/revoke/", token_views.revoke, name="revoke_token"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
]
