from django.urls import include, path

from games.challenges import race, views

_of_a_challenge = [
    path("", views.challenge_page, name="challenge"),
    path("results/", views.results_table, name="challenge_results"),
    path("race/", race.race, name="race"),
    path("give-up/", views.give_up, name="give_up"),
    path("rematch/", views.rematch, name="rematch"),
    path("close/", views.close, name="close_challenge"),
    path("entries/<int:entry_id>/", views.replay, name="entry_replay"),
    path("entries/<int:entry_id>/remove/", views.remove, name="remove_entry"),
]

urlpatterns = [
    path("games/<uuid:game_id>/challenge/", views.make, name="challenge_game"),
    path("play/<str:slug>/<str:number>/challenge/", views.make_at_the_table, name="challenge_deal"),
    path("challenges/", views.own_challenges, name="challenges"),
    path("challenge/<slug:challenge_token>/", include(_of_a_challenge)),
]
