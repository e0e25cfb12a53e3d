"""WebKit, the engine of every browser on an iPhone, as Debian builds it: driven over WebDriver, under Xvfb."""

import base64
import json
import os
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager, suppress

PROGRAMS = ("WebKitWebDriver", "Xvfb")
_PATIENCE = 60  # seconds, for a loaded machine
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference to one


def _eventually(attempt):
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return attempt()
        except (AssertionError, urllib.error.URLError):
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


class WebKit:
    def __init__(self, port):
        self._url = f"http://127.0.0.1:{port}/session"
        self._url += "/" + _eventually(lambda: self.call("", {"capabilities": {}}))["sessionId"]

    def call(self, path, body=None, method=None):
        request = urllib.request.Request(self._url + path, body and json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=_PATIENCE) as answer:
            return json.load(answer)["value"]

    def run(self, script):
        return self.call("/execute/sync", {"script": script, "args": []})

    def _to(self, xpath, action, body):
        def attempt():
            element = self.call("/element", {"using": "xpath", "value": xpath})[_ELEMENT]
            self.call(f"/element/{element}/{action}", body)

        _eventually(attempt)

    def click(self, xpath):
        self._to(xpath, "click", {"button": 0})

    def tap(self, label):
        self.click(f"//button[not(@disabled)][contains(., '{label}')]")

    def type(self, xpath, text):
        self._to(xpath, "value", {"text": text})

    def sees(self, text):
        def check():
            assert text in self.run("return document.body.innerText")

        _eventually(check)

    def screenshot(self):
        return base64.b64decode(self.call("/screenshot"))


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)  # with the browser that it started


@contextmanager
def webkit():
    with ExitStack() as stack:
        screen = stack.enter_context(_running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE))
        display = f":{screen.stdout.readline().decode().strip()}"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        direct = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        settings = {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "LC_ALL": "C.UTF-8",
        }
        stack.enter_context(_running("WebKitWebDriver", f"--port={port}", env=direct | settings))
        yield WebKit(port)
