"""Lets a phone stand in for the box's buttons, once it has typed a code that only the TV shows."""

import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from console.modes.context import Context
from console.modes.extras.offers import Offers
from console.modes.extras.watchers import name_of
from console.phones.extras import Key, Keys, Section
from console.phones.guests import Guest
from console.rules.game import require
from console.table.inputs import Back, BoxInput, Roll, Step
from console.text.words import say

CODE_SECONDS, IDLE_SECONDS = 60.0, 120.0
TRIES = 3  # at one code. The next code waits for its end, so guessing would take months


@dataclass
class _Request:
    phone: str
    name: str
    code: str
    ends: float
    tries: int = TRIES


class PhoneRemote:
    """Is on offer at a box that has no buttons, until a keyboard or the TV's own remote is used there."""

    def __init__(self, context: Context, press: Callable[[BoxInput], None], *, offered: bool) -> None:
        self._context, self._press, self._offered = context, press, offered
        self._request: _Request | None = None
        self._holder, self._used_at = "", 0.0

    @property
    def revision(self) -> object:
        return self._is_needed, self._holder, self._request and self._request.ends, self._present_host()

    @property
    def _is_needed(self) -> bool:
        devices = self._context.devices
        return self._offered and (devices.is_bare or devices.keys_only)

    def withdraw(self) -> None:
        self._offered, self._request, self._holder = False, None, ""

    def follow(self) -> None:
        now = self._context.clock()
        if self._request and now >= self._request.ends:
            self._request = None
        if now - self._used_at >= IDLE_SECONDS:
            self._put_away()

    def notices(self) -> list[str]:
        """Only the TV shows notices."""
        request = self._request
        return [say("remote.code", name=request.name, code=request.code)] if request and request.tries else []

    def _present_host(self) -> str | None:
        host = self._context.room.host
        return host.phone if host and host.phone and not self._context.guests.is_gone(host.phone) else None

    def _ask(self, guest: Guest) -> None:
        require(self._request is None, "remote_wait")
        name, code = name_of(self._context, guest), f"{secrets.randbelow(10**6):06}"
        self._request = _Request(guest.phone, name, code, self._context.clock() + CODE_SECONDS)

    def _check(self, request: _Request, typed: str) -> None:
        request.tries -= 1
        digits = "".join(unicodedata.normalize("NFKC", typed).split())
        require(secrets.compare_digest(digits.encode(), request.code.encode()), "pin_code")
        self._request, self._holder, self._used_at = None, request.phone, self._context.clock()
        self._context.notices.post(say("remote.taken", name=request.name))

    def _use(self, event: Callable[[float], BoxInput]) -> None:
        self._used_at = self._context.clock()
        self._press(event(self._used_at))

    def _put_away(self) -> None:
        self._holder = ""

    def _pad(self, offers: Offers) -> Section:
        def key(name: str, label: str, event: Callable[[float], BoxInput], sign: str = "") -> Key:
            return offers.key(Key(f"press/{name}", label, sign=sign, repeats=bool(sign)), partial(self._use, event))

        arrows = [
            key("up", say("remote.up"), partial(Step, -1, upright=True), "▲"),
            key("down", say("remote.down"), partial(Step, 1, upright=True), "▼"),
        ]
        buttons = [key("back", say("common.back"), Back), key("ok", say("remote.roll"), Roll)]
        put_away = offers.key(Key("put_away", say("remote.put_away")), self._put_away)
        return Section("pad", keys=[Keys(arrows, say("remote.watch")), Keys(buttons), Keys([put_away])])

    def sections(self, guest: Guest, offers: Offers) -> list[Section]:
        """It is the host's to ask for, or anybody's while no host is online."""
        if guest.phone == self._holder:
            return [self._pad(offers)]
        if not self._is_needed or self._present_host() not in (None, guest.phone):
            return []
        title, request = say("remote.title"), self._request
        if request and request.phone == guest.phone and request.tries:
            code = offers.field(Key("remote/code", say("remote.type"), digits=True), partial(self._check, request))
            return [Section("remote", title, folded=True, field=code)]
        ask = offers.key(Key("remote/ask", say("remote.ask")), partial(self._ask, guest))
        return [Section("remote", title, folded=True, lines=[say("remote.why")], keys=[Keys([ask])])]
