# Each target makes its own environment in .venv, so Python 3.11+ and make are all that it takes.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve play demo quick test bench messages pictures

play: .venv/installed
	@$(BIN)/blm league $(ARGS)

serve: .venv/installed
	@$(BIN)/blm serve $(ARGS)

demo: .venv/installed
	@$(BIN)/blm demo $(ARGS)

quick: .venv/dev.installed
	$(BIN)/pytest --numprocesses auto -m "not (browser or terminal or process)" $(ARGS)

test: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q blm
	$(BIN)/pytest --numprocesses auto $(ARGS)

bench: .venv/dev.installed .venv/bench.installed
	$(BIN)/python benchmarks/engine.py
	$(BIN)/python benchmarks/expert.py
	$(BIN)/python benchmarks/saves.py
	$(BIN)/python benchmarks/bit_flips.py
	$(BIN)/python -m benchmarks.phones
	$(BIN)/python -m benchmarks.taps

messages: .venv/dev.installed
	$(BIN)/python tools/messages.py $(ARGS)

pictures: .venv/dev.installed
	$(BIN)/python -m tools.pictures

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "blm needs Python 3.11 or later. Install it, or name it: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	@echo "Setting up; this is needed only once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/%.installed: pyproject.toml | $(BIN)/pip
	@echo "Setting up; this is needed only once."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
