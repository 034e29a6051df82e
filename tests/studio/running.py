"""Starts a studio in a folder of its own. BOOKGEN names the program."""
import atexit
import http.client
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import quote, urlsplit

SOURCE = Path(__file__).resolve().parents[2]
SHEET = "template: worksheet\nseed: 1\nsections: [{kind: sudoku, size: 4, count: 2}]\n"
# In place of the user's own, where the studio keeps a secret.
DATA_HOME = tempfile.TemporaryDirectory()
atexit.register(DATA_HOME.cleanup)


def until(condition, seconds=int(os.environ.get("PATIENCE", 60))):
    """Gives the first result that is true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.03)
    return result


class Studio:
    def __init__(self, folder, *arguments, port=0, desktop=None):
        """It starts a browser only with `desktop`, an environment that has a stand-in for one."""
        self.process = subprocess.Popen(
            [os.environ["BOOKGEN"], "studio", *arguments, "--port", str(port)]
            + ([] if desktop else ["--no-browser"]),
            cwd=folder,
            env={**(desktop or os.environ), "XDG_DATA_HOME": DATA_HOME.name},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        self.port, self.root = urlsplit(self.address).port, urlsplit(self.address).path

    def send(self, method, path, body=None, headers=None):
        """The path is from the root, unless it starts with a slash."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(
            method, path if path.startswith("/") else self.root + quote(path), body, headers or {}
        )
        reply = connection.getresponse()
        reply.body = reply.read()
        connection.close()
        return reply

    def call(self, what, **details):
        reply = self.send("POST", what, json.dumps(details))
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    def preview(self, text, name="spec.yaml"):
        return self.call("preview", name=name, text=text, job="preview")

    def keep(self, name, text, after, stamp=""):
        return self.call("keep", name=name, after=after, draft={"text": text, "stamp": stamp})

    def build(self, name, text, **details):
        stamp = self.call("save", name=name, text=text, stamp=self.call("open", name=name)["stamp"])
        return self.call("build", name=name, stamp=stamp, job="build", **details)

    def stop(self):
        if self.process.poll() is None:
            self.call("quit")
        _, messages = self.process.communicate(timeout=60)
        assert self.process.returncode <= 0, messages


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.outside = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.outside)
        self.folder = self.outside / "work"
        self.folder.mkdir()

    def start(self, *arguments, port=0):
        self.studio = Studio(self.folder, *arguments, port=port)
        self.addCleanup(self.studio.stop)

    def start_on_a_desktop(self, home):
        """Gives the arguments that the browser would have been started with."""
        opener, noted = self.outside / "bin/xdg-open", self.outside / "arguments"
        opener.parent.mkdir()
        opener.write_text(f'#!/bin/sh\necho "$@" > "{noted}"\n')
        opener.chmod(0o755)
        desktop = {
            "PATH": f"{opener.parent}:{os.environ['PATH']}",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(self.outside),
        }
        self.studio = Studio(self.folder, desktop={**os.environ, **desktop})
        self.addCleanup(self.studio.stop)
        return until(lambda: noted.exists() and noted.read_text().strip())

    def files_from_command_line(self, spec):
        out = self.outside / "command-line"
        subprocess.run(
            [os.environ["BOOKGEN"], spec, "--out", out, "--quiet"], cwd=self.folder, check=True
        )
        return {file.name: file.read_bytes() for file in out.iterdir()}
