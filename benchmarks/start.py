"""How long `blm --help` takes, beside importing its two libraries: python benchmarks/start.py [RUNS].

Each is a whole process, timed from start to exit. They take turns, so that a busy machine slows all alike.
"""

import argparse
import subprocess
import sys
from statistics import median
from time import perf_counter

_ENTRANTS = {
    "import typer, rich": ["-c", "import typer, rich"],
    "blm --help": ["-m", "blm", "--help"],
    "blm --help, in French": ["-m", "blm", "--help", "--lang", "fr"],
    "blm league --help": ["-m", "blm", "league", "--help"],
}


def seconds(arguments: list[str]) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description="How long blm takes to start.")
    parser.add_argument("runs", nargs="?", type=int, default=20, help="the median of this many is given")
    runs = max(1, parser.parse_args().runs)
    # The first round compiles the source, and does not count.
    _, *rounds = [[seconds(arguments) for arguments in _ENTRANTS.values()] for _ in range(runs + 1)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, time in zip(_ENTRANTS, medians, strict=True):
        print(f"{name:24}{time * 1000:6.0f} ms, ratio {time / medians[0]:.2f}")


if __name__ == "__main__":
    main()
