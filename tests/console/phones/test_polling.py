"""Long polling has the same guards and limits as a WebSocket."""

import json
import urllib.error
import urllib.request

import pytest

from console.phones import limits
from tests.live import LiveConsole


@pytest.fixture
def live():
    with LiveConsole() as running:
        yield running


def post(live, path, data=b"", **headers):
    request = urllib.request.Request(f"http://127.0.0.1:{live.port}{path}", data, headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=20) as response:
        return response.read().decode()


class Poller:
    def __init__(self, live, code=None):
        self.live, self.path = live, f"/line/{post(live, '/line')}"
        if code:
            self.say({"say": "hello", "code": code})

    def say(self, message):
        post(self.live, f"{self.path}/say", message if isinstance(message, bytes) else json.dumps(message).encode())

    def until(self, key):
        for _ in range(20):
            for message in json.loads(post(self.live, f"{self.path}/wait")):
                if key in message:
                    return message
        raise AssertionError(f"no message had {key}")

    def is_closed(self):
        try:
            self.say({"say": "ping"})
        except urllib.error.HTTPError as error:
            return error.code == 410
        return False


def test_a_phone_joins_and_sits(live):
    phone = Poller(live, live.code)
    phone.say({"say": "name", "name": "美智子", "number": 1})
    phone.say({"say": "sit", "seat": 2, "number": 2})
    assert phone.until("panel")["name"] == "美智子"


def test_it_needs_the_code(live):
    phone = Poller(live, "AAAAA")
    assert (phone.until("code")["code"], phone.is_closed()) == ("wrong_code", True)


def test_another_sites_page_and_a_made_up_key_are_refused(live):
    phone = Poller(live, live.code)
    for path in ("/line", f"{phone.path}/say", f"{phone.path}/wait"):
        with pytest.raises(urllib.error.HTTPError, match="403"):
            post(live, path, Origin="http://elsewhere.example")
    with pytest.raises(urllib.error.HTTPError, match="410"):
        post(live, "/line/1/wait")


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        ([b"x" * (limits.MESSAGE_BYTES + 1)], "message_long"),
        ([b"\xff"], "bad_message"),
        ([{"say": "ping"}] * limits.MESSAGE_BURST, "too_fast"),
    ],
    ids=["long", "not text", "flood"],
)
def test_a_phone_past_a_limit_is_told_why_and_hung_up_on(live, messages, code):
    live.clock.frozen = True
    phone = Poller(live, live.code)
    for message in messages:
        phone.say(message)
    assert (phone.until("code")["code"], phone.is_closed()) == (code, True)


def test_lines_that_give_no_code_make_room_and_an_admitted_one_stays(live, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 4)
    guest = Poller(live, live.code)
    guest.until("token")
    strangers = [Poller(live) for _ in range(5)]
    assert (strangers[0].is_closed(), guest.is_closed()) == (True, False)


def test_a_phone_that_stops_polling_is_gone(live, monkeypatch):
    phone = Poller(live, live.code)
    phone.say({"say": "name", "name": "Ana", "number": 1})
    live.until(lambda show: "Ana" in show.stage.line)
    monkeypatch.setattr(limits, "POLL_GONE_SECONDS", 0.05)
    phone.until("token")
    live.until(lambda show: "Ana" not in show.stage.line)
    assert phone.is_closed()
