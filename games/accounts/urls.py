from django.contrib.auth import views as auth
from django.urls import path

from games.accounts import own_data, views

urlpatterns = [
    path("", own_data.account, name="account"),
    path("export/", own_data.export, name="export"),
    path("delete/", own_data.delete_everything, name="delete_account"),
    path("email/", views.EmailView.as_view(), name="email_change"),
    path("signup/", views.SignUpView.as_view(), name="signup"),
    path("login/", views.LoginView.as_view(), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("password_change/", views.PasswordChangeView.as_view(), name="password_change"),
    path("password_reset/", views.PasswordResetView.as_view(), name="password_reset"),
    path("reset/<uidb64>/<token>/", views.NewPasswordView.as_view(), name="password_reset_confirm"),
]
