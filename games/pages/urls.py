from django.contrib.sitemaps.views import sitemap
from django.urls import path

from games.pages import assets, home
from games.pages.rules import rules_page
from games.pages.sitemap import Pages

urlpatterns = [
    path("", home.home, name="home"),
    path("catalogue/", home.entries, name="catalogue"),
    path("favourites/<str:slug>/", home.favourite, name="favourite"),
    path("random/", home.any_game, name="random"),
    path("rules/<str:slug>/", rules_page, name="rules"),
    path("layouts/<slug:slug>.css", assets.layout, name="layout"),
    path("pictures/<slug:slug>.svg", assets.picture, name="picture"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": Pages}}, name="sitemap"),
    path("robots.txt", assets.robots),
    path("manifest.webmanifest", assets.manifest, name="manifest"),
    path("service-worker.js", assets.service_worker),
    path("offline/", assets.offline, name="offline"),
    path("favicon.ico", assets.favicon),
    path("healthz", assets.health),
]
