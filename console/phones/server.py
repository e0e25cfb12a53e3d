"""Serves the page and carries messages, on a thread of its own. It knows nothing of games or seats."""

import asyncio
import itertools
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web

from console.clock import Clock
from console.errors import UserError
from console.phones import addresses, limits
from console.phones.messages import Outgoing
from console.phones.pages import refusal_text
from console.phones.site import Site
from console.rules.game import Refusal
from console.table.inputs import AddressChanged, Input, PhoneGone, PhoneSaid
from console.text.words import Language

ADDRESS_SECONDS = 3.0  # between looks at the box's address
_HEARTBEAT = 15.0
_BACKLOG = 200  # messages for a phone that has stopped reading

_quiet = logging.getLogger(__name__)
_quiet.disabled = True  # a malformed request gets its 400, and no traceback on the host's terminal


@dataclass
class _Connection:
    handler: web.RequestHandler
    outbox: asyncio.Queue[Outgoing] = field(default_factory=asyncio.Queue)
    admitted: bool = False
    language: Language = "en"


def _same_origin(request: web.Request) -> bool:
    """Browsers always say which page is calling; a program that is no browser says nothing."""
    origin = request.headers.get("Origin")
    try:
        return origin is None or urlsplit(origin).netloc.lower() == request.host.lower()
    except ValueError:
        return False


def _drop(handler: web.RequestHandler) -> None:
    if handler.transport:
        handler.transport.abort()


class PhoneServer:
    def __init__(self, host: str, port: int, site: Site, post: Callable[[Input], None], clock: Clock) -> None:
        self._site, self._post, self._clock = site, post, clock
        self._connections: dict[int, _Connection] = {}
        self._numbers = itertools.count(1)
        self._loop = asyncio.new_event_loop()
        try:
            self._loop.run_until_complete(self._listen(host, port))
        except (OSError, UnicodeError) as error:
            self._loop.close()
            raise UserError(f"Phones cannot join at {host} port {port}: {error}") from None
        self.port: int = self._listener.sockets[0].getsockname()[1]
        self.address = addresses.for_guests(host, self.port)
        if addresses.follows_network(host):
            self._follower = self._loop.create_task(self._follow_address(host))
        self._thread = threading.Thread(target=self._loop.run_forever, name="phones", daemon=True)
        self._thread.start()

    async def _listen(self, host: str, port: int) -> None:
        app = web.Application(client_max_size=limits.MESSAGE_BYTES)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/{name:[^/]*}", self._site.serve)
        self._runner = web.AppRunner(app, access_log=None, logger=_quiet, keepalive_timeout=limits.HELLO_SECONDS)
        await self._runner.setup()
        self._listener = await self._loop.create_server(self._accept, host, port)

    async def _follow_address(self, host: str) -> None:
        told = self.address
        while True:
            address = "" if addresses.is_loopback(self.address) else self.address
            if address != told:
                told = address
                self._post(AddressChanged(address or None))
            await asyncio.sleep(ADDRESS_SECONDS)
            with suppress(OSError):  # an adapter can vanish while they are being listed
                self.address = await asyncio.to_thread(addresses.for_guests, host, self.port)

    def _accept(self) -> web.RequestHandler:
        """Idle connections can never shut a guest out: the oldest makes room for the newest."""
        assert self._runner.server is not None
        admitted = {connection.handler for connection in self._connections.values() if connection.admitted}
        strangers = [each for each in self._runner.server.connections if each not in admitted and each.transport]
        for handler in strangers[: max(len(strangers) + 1 - limits.STRANGERS, 0)]:
            _drop(handler)
        return self._runner.server()

    def send(self, messages: list[Outgoing]) -> None:
        if messages:
            self._loop.call_soon_threadsafe(self._sort, messages)

    def _sort(self, messages: list[Outgoing]) -> None:
        for message in messages:
            if connection := self._connections.get(message.connection):
                connection.admitted |= message.admits
                connection.language = message.language or connection.language
                connection.outbox.put_nowait(message)
                if connection.outbox.qsize() > _BACKLOG:
                    _drop(connection.handler)

    @staticmethod
    async def _write(socket: web.WebSocketResponse, connection: _Connection) -> None:
        with suppress(ConnectionError):
            while not socket.closed:
                message = await connection.outbox.get()
                await socket.send_str(message.text)
                if message.last:
                    await socket.close(code=1008)

    async def _read(self, socket: web.WebSocketResponse, number: int, address: str) -> Refusal | None:
        allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST, self._clock)
        async for message in socket:
            if message.type is WSMsgType.ERROR:
                break
            if not allowance.spend():
                return Refusal("too_fast", limit=limits.MESSAGES_A_SECOND)
            if message.type is not WSMsgType.TEXT:
                return Refusal("bad_message", cause="it is not text")
            if len(message.data.encode()) > limits.MESSAGE_BYTES:
                return Refusal("message_long", limit=limits.MESSAGE_BYTES // 1000)
            self._post(PhoneSaid(number, address, message.data, self._clock()))
        return None

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if not _same_origin(request):
            raise web.HTTPForbidden(text="Only the console's own page may connect.")
        # Somewhat over the limit gets a sentence; far over it, the protocol's own "too big".
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT, max_msg_size=4 * limits.MESSAGE_BYTES, compress=False, timeout=1
        )
        await socket.prepare(request)
        number, connection = next(self._numbers), _Connection(request.protocol)
        self._connections[number] = connection
        writer = asyncio.create_task(self._write(socket, connection))
        silence = [Outgoing(number, refusal_text(Refusal("wrong_code"), connection.language), last=True)]
        deadline = self._loop.call_later(
            limits.HELLO_SECONDS, lambda: self._sort([] if connection.admitted else silence)
        )
        try:
            if refusal := await self._read(socket, number, request.remote or ""):
                connection.outbox.put_nowait(Outgoing(number, refusal_text(refusal, connection.language), last=True))
            if refusal or socket.closed:
                await asyncio.wait([writer], timeout=2 if refusal else 0.1)
        finally:
            deadline.cancel()
            writer.cancel()
            del self._connections[number]
            self._post(PhoneGone(number))
        return socket

    async def _shut(self) -> None:
        self._listener.close()
        for handler in self._runner.server.connections if self._runner.server else ():
            _drop(handler)
        await self._runner.cleanup()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0)

    def close(self) -> None:
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self._shut(), self._loop).result(timeout=3)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
