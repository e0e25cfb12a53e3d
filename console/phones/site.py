"""The phones' page: a fixed set of files, held in memory. None of them holds anything about a game in play."""

import gzip
import json
from collections.abc import Iterable, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath

from aiohttp import web

from console.text import words

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws:; img-src 'self' blob:; media-src blob:;"
        " frame-ancestors 'none'; base-uri 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


def _words(language: words.Language, games: Iterable[str]) -> dict[str, object]:
    """The page's own words, and each game's rules. Every language is sent, so that changing needs no request."""
    with words.speaking(language):
        rules = {name: {"name": words.say(f"games.{name}"), **words.section(f"rules-{name}")} for name in games}
        return {**words.section("phone"), "games": rules}


def _panels(scripts: list[str]) -> str:
    """A module that gathers every game's panels, by their kind."""
    imports = "".join(f'import * as game{n} from "./{script}";\n' for n, script in enumerate(scripts))
    return f"{imports}export default {{ {', '.join(f'...game{n}' for n in range(len(scripts)))} }};\n"


class Site:
    def __init__(self, games: Mapping[str, Traversable]) -> None:
        """`games` has each game's assets. In its `phone` folder, the script and style named after it are loaded."""
        self._files = {
            file.name: file.read_bytes()
            for folder in (files("assets"), *games.values())
            for file in (folder / "phone").iterdir()
            if PurePath(file.name).suffix in _TYPES
        }
        self._files["display.ttf"] = (files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf").read_bytes()
        catalogue = json.dumps({language: _words(language, games) for language in words.LANGUAGES}, ensure_ascii=False)
        self._files["catalogue.js"] = f"export default {catalogue};".encode()
        self._files["games.js"] = _panels([f"{folder.name}.js" for folder in games.values()]).encode()
        self._files["games.css"] = b"".join(self._files.get(f"{folder.name}.css", b"") for folder in games.values())
        self._packed: dict[str, bytes] = {}

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        body, headers = self._files[name], _HEADERS
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            if name not in self._packed:
                self._packed[name] = gzip.compress(body)
            body, headers = self._packed[name], headers | {"Content-Encoding": "gzip"}
        return web.Response(body=body, content_type=_TYPES[PurePath(name).suffix], charset="utf-8", headers=headers)
