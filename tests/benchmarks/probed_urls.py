import time

from django.http import HttpResponse
from django.urls import include, path

from games.models import Game


def one_update(request, game_id):
    Game.objects.filter(pk=game_id).update(undos=time.monotonic_ns() % 10**9)
    return HttpResponse("ok")


urlpatterns = [
    path("games/<uuid:game_id>/update/", one_update),
    path("cpu/", lambda request: HttpResponse(time.process_time())),
    path("", include("site_config.urls")),
]
