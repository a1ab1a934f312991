import threading
from concurrent.futures import ThreadPoolExecutor

from django.http import HttpResponse

from site_config.lanes import Lanes


def test_a_move_is_answered_while_any_number_of_frames_wait():
    drawn = threading.Event()

    def site(environ, start_response):
        return HttpResponse(drawn.wait(60) if "review" in environ["PATH_INFO"] else "moved")

    lanes = Lanes(site)
    with ThreadPoolExecutor(16) as pool:
        frames = [pool.submit(lanes, {"PATH_INFO": "/games/1/review/"}, None) for _ in range(16)]
        assert lanes({"PATH_INFO": "/games/1/"}, None) == [b"moved"]
        drawn.set()
    assert [frame.result() for frame in frames] == [[b"True"]] * 16
