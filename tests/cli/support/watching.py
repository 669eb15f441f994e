"""A running `watch`, and the results that it prints."""

import json
import os
import queue
import signal
import subprocess
import threading

import pytest

from .project import BINARY, SANITIZER_OPTIONS, SANITIZER_REPORT, WINDOWS_PROGRAM

DEADLINE = 120
SILENCE = 0.7  # several times the pause that ends a burst
# Wine turns SIGINT into Ctrl-C, and Windows has nothing like SIGTERM.
STOP = signal.SIGINT if WINDOWS_PROGRAM else signal.SIGTERM


class Watch:
    def __init__(self, project, args, launcher, log):
        self.log = log
        with log.open("w") as stderr:
            self.process = subprocess.Popen(
                [*launcher, BINARY, "watch", *args], cwd=project.root, text=True, stderr=stderr,
                stdout=subprocess.PIPE, env={**os.environ, **SANITIZER_OPTIONS})
        self.lines = queue.Queue()
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        with self.process.stdout as stdout:
            for line in stdout:
                self.lines.put(line)
        self.lines.put(None)

    def line(self):
        line = self.lines.get(timeout=DEADLINE)
        assert line is not None, self.log.read_text()
        return line

    def until(self, wanted):
        """Builds that caught an edit halfway may come first."""
        while not wanted(result := json.loads(self.line())):
            pass
        return result

    def passes(self):
        return self.until(lambda result: result["ok"])

    def fails(self, *kinds):
        return self.until(lambda result: result.get("error", {}).get("kind") in kinds)

    def finds(self, rule):
        return self.until(lambda result: rule in [f["rule"] for f in result.get("findings", [])])

    def stays_silent(self):
        with pytest.raises(queue.Empty):
            self.lines.get(timeout=SILENCE)

    def stop(self, number=STOP):
        self.process.send_signal(number)
        try:
            assert self.process.wait(DEADLINE) == 0, self.log.read_text()
        finally:
            self.process.kill()
        assert not SANITIZER_REPORT.search(self.log.read_text())
