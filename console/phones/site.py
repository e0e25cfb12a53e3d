"""The phones' page: a fixed set of files, held in memory. Nothing about a game is ever served over plain HTTP."""

import json
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

from console import words

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self) -> None:
        self._files = {
            file.name: file.read_bytes()
            for file in (files("assets") / "phone").iterdir()
            if PurePath(file.name).suffix in _TYPES
        }
        self._files["words.js"] = f"export default {json.dumps(words.section('phone'))};".encode()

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
