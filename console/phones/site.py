"""The phones' page: a fixed set of files, held in memory. Nothing about a game is ever served over plain HTTP."""

import json
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from console.app.games import GAMES
from console.text import words

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def _words(language: words.Language) -> dict[str, object]:
    """The page's own words, and each game's rules. Every language is sent, so that changing needs no request."""
    with words.speaking(language):
        games = {name: {"name": words.say(f"games.{name}"), **words.section(f"rules-{name}")} for name in GAMES}
        return {**words.section("phone"), "games": games}


class Site:
    def __init__(self) -> None:
        self._files = {
            file.name: file.read_bytes()
            for folder in (files("assets"), *(files("assets") / "games").iterdir())
            for file in (folder / "phone").iterdir()
            if PurePath(file.name).suffix in _TYPES
        }
        self._files["display.ttf"] = (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()
        catalogue = json.dumps({language: _words(language) for language in words.LANGUAGES}, ensure_ascii=False)
        self._files["catalogue.js"] = f"export default {catalogue};".encode()

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        return web.Response(
            body=self._files[name],
            content_type=_TYPES[PurePath(name).suffix],
            charset="utf-8",
            headers=_HEADERS,
        )
