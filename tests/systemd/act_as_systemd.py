"""Starts a command as a Type=notify service with a watchdog, and fails unless it behaves as a console should."""

import os
import socket
import subprocess
import sys
import tempfile
import urllib.request

PATIENCE_SECONDS = 90  # systemd's own, for a start

with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
    listener.bind(f"{folder}/notify")
    listener.settimeout(PATIENCE_SECONDS)
    environment = {**os.environ, "NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "20000000"}
    console = subprocess.Popen(sys.argv[1:], env=environment)
    try:
        heard = []
        while "READY=1" not in heard or heard.count("WATCHDOG=1") < 3:
            heard += listener.recv(4096).decode().splitlines()
            assert len(heard) < 100, heard
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open("http://127.0.0.1:8080/", timeout=PATIENCE_SECONDS) as page:
            assert b"<html" in page.read()
        console.terminate()
        assert console.wait(PATIENCE_SECONDS) == 0
    finally:
        console.kill()
