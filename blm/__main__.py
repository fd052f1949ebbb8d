"""Where the `blm` command starts. It loads nothing until it can answer Ctrl-C."""

import sys

_INTERRUPTED = 130


def start() -> None:
    try:
        from blm.cli.main import main
        from blm.cli.platforms import prepare_streams

        prepare_streams()
        main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    start()
