from django.urls import path

from games.views import assets, coaching, pages, play, record, saved, sharing

urlpatterns = [
    path("", pages.home, name="home"),
    path("rules/<str:slug>/", pages.rules, name="rules"),
    path("settings/", pages.preferences, name="settings"),
    path("play/<str:slug>/", play.variant, name="variant"),
    path("play/<str:slug>/new/", play.new_deal, name="new_deal"),
    path("play/<str:slug>/position/", coaching.own_position, name="own_position"),
    path("play/<str:slug>/<str:number>/", play.deal, name="deal"),
    path("games/", saved.index, name="games"),
    path("games/<uuid:game_id>/", play.saved_game, name="game"),
    path("games/<uuid:game_id>/delete/", saved.delete, name="delete_game"),
    path("games/<uuid:game_id>/advice/", coaching.advice, name="advice"),
    path("games/<uuid:game_id>/review/", coaching.review, name="review"),
    path("games/<uuid:game_id>/branch/", coaching.branch, name="branch"),
    path("games/<uuid:game_id>/solution/", coaching.solution, name="solution"),
    path("games/<uuid:game_id>/replay/", sharing.own_replay, name="own_replay"),
    path("games/<uuid:game_id>/share/", sharing.share, name="share"),
    path("replay/<slug:token>/", sharing.shared_replay, name="replay"),
    path("stats/", record.statistics, name="stats"),
    path("daily/", record.dailies, name="dailies"),
    path("daily/<str:slug>/", record.daily, name="daily"),
    path("daily/<str:slug>/calendar/", record.calendar, name="daily_calendar"),
    path("layouts/<slug:slug>.css", assets.layout, name="layout"),
    path("manifest.webmanifest", assets.manifest, name="manifest"),
    path("service-worker.js", assets.service_worker),
    path("offline/", assets.offline, name="offline"),
    path("favicon.ico", assets.favicon),
    path("healthz", assets.health),
]
