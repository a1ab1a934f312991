from django.urls import path

from games.progress import views

urlpatterns = [path("progress/", views.progress, name="progress")]
