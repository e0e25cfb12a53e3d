"""A fixed set of files for browsers, held in memory."""

import gzip
import json
from collections.abc import Callable, Mapping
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


def files_in(*folders: Traversable) -> dict[str, bytes]:
    found = (file for folder in folders for file in folder.iterdir())
    return {file.name: file.read_bytes() for file in found if PurePath(file.name).suffix in _TYPES}


def catalogue_module(sentences: Callable[[], Mapping[str, object]]) -> bytes:
    """Every language is sent, so that changing needs no request."""
    catalogue = {}
    for language in words.LANGUAGES:
        with words.speaking(language):
            catalogue[language] = sentences()
    return f"export default {json.dumps(catalogue, ensure_ascii=False)};".encode()


class StaticFiles:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._packed: dict[str, bytes] = {}

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name") or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        body, headers = self._files[name], _HEADERS
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            if name not in self._packed:
                self._packed[name] = gzip.compress(body)
            body, headers = self._packed[name], headers | {"Content-Encoding": "gzip"}
        return web.Response(body=body, content_type=_TYPES[PurePath(name).suffix], charset="utf-8", headers=headers)
