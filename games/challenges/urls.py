from django.urls import include, path

from games.challenges import actions, race, views

_of_a_challenge = [
    path("", views.challenge_page, name="challenge"),
    path("results/", views.results_table, name="challenge_results"),
    path("race/<int:number>/", race.race, name="race"),
    path("give-up/", actions.give_up, name="give_up"),
    path("rematch/", actions.rematch, name="rematch"),
    path("close/", actions.close, name="close_challenge"),
    path("entries/<int:entry_id>/<int:number>/", views.replay, name="entry_replay"),
    path("entries/<int:entry_id>/remove/", actions.remove, name="remove_entry"),
]

urlpatterns = [
    path("games/<uuid:game_id>/challenge/", actions.make, name="challenge_game"),
    path(
        "play/<str:slug>/<str:number>/challenge/", actions.make_at_the_table, name="challenge_deal"
    ),
    path("challenges/", views.own_challenges, name="challenges"),
    path("challenges/new/", actions.make_tournament, name="new_tournament"),
    path("challenge/<slug:challenge_token>/", include(_of_a_challenge)),
]
