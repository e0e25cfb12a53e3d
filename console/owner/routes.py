"""Lists the requests of the owner's page, and requires HTTPS and the PIN for all of them in one place."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from importlib.resources import files

import msgspec
from aiohttp import web

from console.appliance.refusals import explained
from console.clock import Clock
from console.errors import UserError
from console.owner import backups, editing, entry, own_files, past_games, settings_form, upkeep, wifi
from console.owner.access import ConsoleForOwner
from console.owner.call import Call, Shared
from console.owner.downloads import Downloads
from console.owner.sessions import Sessions
from console.phones.connections import require_same_origin
from console.phones.static_files import StaticFiles, files_in
from console.rules.game import Refusal
from console.text import words
from console.text.words import reason_for, say
from hardware.system.power import SystemRefusal

Handler = Callable[[Call], Awaitable[object]]

WITHOUT_PIN: dict[str, Handler] = {"door": entry.door, "first_pin": entry.first_pin, "sign_in": entry.sign_in}
WITH_PIN: dict[str, Handler] = {
    "sign_out": entry.sign_out,
    "change_pin": entry.change_pin,
    "overview": upkeep.overview,
    "checkup": upkeep.checkup,
    "report": upkeep.report,
    "test_sound": upkeep.test_sound,
    "update_state": upkeep.update_state,
    "update": upkeep.update,
    "power": upkeep.power,
    "settings": settings_form.read,
    "change_settings": settings_form.change,
    "files": own_files.listing,
    "add_file": own_files.add,
    "remove_file": own_files.remove,
    "download_file": own_files.download,
    "name_file": editing.name_new,
    "copy_file": editing.copy,
    "entries": editing.entries,
    "change_entry": editing.change,
    "wifi": wifi.state,
    "change_wifi": wifi.change,
    "games": past_games.page,
    "game": past_games.one,
    "photo": past_games.photo,
    "stats": past_games.stats,
    "backup": backups.backup,
    "earlier": backups.earlier,
    "restore": backups.restore,
    "erase": backups.erase,
}
_SHARED_WITH_PHONES = ("dom.js", "store.js", "words.js")
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

_log = logging.getLogger(__name__)


def _json(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value, enc_hook=str)  # a Sentence is said only now, in the browser's language
    return web.Response(body=body, status=status, content_type="application/json", headers=_HEADERS)


def _refused(text: str, code: str, status: int = 409) -> web.Response:
    response = _json({"error": text.encode(errors="replace").decode(), "code": code}, status)
    response.force_close()  # the rest of an upload is not waited for
    return response


class OwnerPage:
    """The owner's page: its files, its requests and its downloads. Making one reads the disk."""

    def __init__(self, console: ConsoleForOwner, clock: Clock) -> None:
        self._shared = Shared(console, Sessions(clock), Downloads())
        shared = {name: (files("assets") / "phone" / name).read_bytes() for name in _SHARED_WITH_PHONES}
        self._files = StaticFiles({**files_in(files("assets") / "owner"), **shared}, lambda: words.section("owner"))

    async def file(self, request: web.Request) -> web.Response:
        """Serves the page's own files. A browser that asks by HTTP is sent to HTTPS, on the same port."""
        if not request.secure:
            raise web.HTTPFound(request.url.with_scheme("https").with_port(request.url.port))
        return await self._files.serve(request)

    async def download(self, request: web.Request) -> web.StreamResponse:
        if not request.secure:
            raise web.HTTPForbidden
        return await self._shared.downloads.serve(request)

    async def _has_given_the_pin(self, call: Call) -> bool:
        stamp = self._shared.sessions.stamp_of(call.token)
        return stamp is not None and stamp == await asyncio.to_thread(call.appliance.pin.stamp)

    async def _answer(self, handler: Handler, call: Call) -> web.Response:
        try:
            result = await handler(call)
        except Refusal as refusal:
            return _refused(reason_for(refusal), refusal.code)
        except SystemRefusal as refusal:
            return _refused(str(explained(refusal)), refusal.cause)
        except UserError as error:
            return _refused(str(error), "bad_input")
        except (TimeoutError, ConnectionError):
            return _refused(say("refused.upload_cut"), "upload_cut")
        except OSError as error:
            return _refused(say("refused.disk", cause=error.strerror), "disk")
        except Exception:
            _log.exception("Something went wrong on the owner's page, and play goes on.")
            return _refused(say("notice.fault"), "fault", 500)
        if isinstance(result, bytes):
            return web.Response(body=result, content_type="image/jpeg", headers=_HEADERS)
        return _json(result)

    async def api(self, request: web.Request) -> web.Response:
        """Answers a request. Another site cannot set the header X-Language, so it cannot use up the PIN's guesses."""
        require_same_origin(request)
        name, call = request.match_info["name"], Call(request, self._shared)
        if name not in WITHOUT_PIN and name not in WITH_PIN:
            raise web.HTTPNotFound
        language = next((each for each in words.LANGUAGES if each == request.headers.get("X-Language")), None)
        with words.speaking(language or "en"):
            if not request.secure:
                return _refused(say("refused.needs_https"), "pin_needed", 403)
            if language is None or (name in WITH_PIN and not await self._has_given_the_pin(call)):
                return _refused(say("refused.pin_needed"), "pin_needed", 401)
            # A phone that sleeps must not leave a change half made.
            return await asyncio.shield(self._answer((WITHOUT_PIN | WITH_PIN)[name], call))
