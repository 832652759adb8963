PYTHON ?= python3
BIN := .venv/bin
# As an installed wheel would be, even where PYTHONDONTWRITEBYTECODE is set.
COMPILE := $(BIN)/python -m compileall -q engine saves tui

.PHONY: play test test-all check bench screenshots

play: .venv/.play
	@$(COMPILE)
	@$(BIN)/weald

test: WHICH := -m "not slow"
test test-all: .venv/.dev
	@$(COMPILE)
	$(BIN)/pytest -q -n auto --dist worksteal $(WHICH)

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	@$(COMPILE)
	$(BIN)/python -m tests.bench $(ONLY)

screenshots: .venv/.dev
	$(BIN)/python -m tests.screenshots

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Weald needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	@echo "Installing Weald into .venv ..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
