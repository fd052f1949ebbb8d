"""`blm serve`, or a command with `--phones`, in a process of its own, on loopback and with no terminal."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_WITH_THE_CLOCK_STOPPED = """
import runpy
from blm.table.table import Table

Table.tick = lambda table, now: None
runpy.run_module("blm", run_name="__main__")
"""
BLM = sys.executable, "-c", _WITH_THE_CLOCK_STOPPED


class Host:
    def __init__(self, command, *arguments, port=0):
        how = "--no-browser" if command == "serve" else "--phones"
        self._folder = tempfile.TemporaryDirectory()
        self._output = Path(self._folder.name, "output")
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*BLM, command, how, *map(str, arguments), "--host", "127.0.0.1", "--port", str(port)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                encoding="utf-8",
            )
        self.url, self.port = self.says(r"(http://127\.0\.0\.1:(\d+)/)play").groups()
        self.link = self.says(r"http://\S+/host/enter\?key=\S+(?=\n)")[0]

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.communicate()
        self._folder.cleanup()

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def says(self, pattern):
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self.output)):
            assert self.process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        return found

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def end_input(self):
        self.process.stdin.close()
        self.process.stdin = None
