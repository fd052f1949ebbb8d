"""Running `blm` as people do: in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
BLM = (sys.executable, "-m", "blm")


def blm(*arguments, input="", cwd=None, **environment):
    """Run to the end with that input. Whatever else happens, a traceback fails the test."""
    done = subprocess.run(
        [*BLM, *map(str, arguments)],
        input=input,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
