from django.contrib.auth.views import LogoutView
from django.urls import path

from formagent.accounts import views

app_name = "accounts"
urlpatterns = [
    path("welcome/", views.first_visit, name="first_visit"),
    path("sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("settings/", views.profile, name="profile"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
]
