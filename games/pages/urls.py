from django.urls import path

from games.pages import assets, views

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/<str:slug>/", views.rules, name="rules"),
    path("layouts/<slug:slug>.css", assets.layout, name="layout"),
    path("manifest.webmanifest", assets.manifest, name="manifest"),
    path("service-worker.js", assets.service_worker),
    path("offline/", assets.offline, name="offline"),
    path("favicon.ico", assets.favicon),
    path("healthz", assets.health),
]
