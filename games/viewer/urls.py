from django.urls import path

from games.viewer import lessons, replays, reviews

urlpatterns = [
    path("learn/<str:slug>/", lessons.lesson, name="lesson"),
    path("games/<uuid:game_id>/review/", reviews.review, name="review"),
    path("games/<uuid:game_id>/review/<int:line>/", reviews.review, name="review_line"),
    path("games/<uuid:game_id>/branch/", reviews.branch, name="branch"),
    path("games/<uuid:game_id>/solution/", reviews.solution, name="solution"),
    path("games/<uuid:game_id>/replay/", replays.own_replay, name="own_replay"),
    path("games/<uuid:game_id>/share/", replays.share, name="share"),
    path("replay/<slug:token>/", replays.shared_replay, name="replay"),
]
