"""`regelwerk serve` as a process of its own."""

import contextlib
import http.client
import re
import subprocess
import sys
from dataclasses import dataclass
from urllib.parse import urlsplit


@contextlib.contextmanager
def running_preview(*words, port=0):
    command = [sys.executable, "-m", "regelwerk", "serve", *map(str, words), "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


@dataclass
class Answer:
    status: int
    kind: str
    content: bytes

    @property
    def text(self):
        return self.content.decode()


def fetch(url, path="", headers=None):
    """Sends `path` as it is written."""
    with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)) as connection:
        connection.request("GET", f"/{path}", headers=headers or {})
        answer = connection.getresponse()
        return Answer(answer.status, answer.headers["Content-Type"], answer.read())
