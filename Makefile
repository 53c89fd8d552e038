PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/installed

.PHONY: run test lint bench tune

run:
	$(PYTHON) solitaire.py

test: $(TOOLS)
	$(BIN)/python -m pytest -q

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# make bench ONLY="footprint simulator" runs some parts; SCALE=0.1 plays a tenth of the deals.
bench: $(TOOLS)
	$(BIN)/python -m tests.benchmarks $(ONLY) $(if $(SCALE),--scale $(SCALE))

# make tune GAME=aces-high
tune:
	$(PYTHON) -m tests.tuning.tune $(or $(GAME),klondike) $(OPTIONS)

$(TOOLS): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
