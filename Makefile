PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/installed

.PHONY: run test lint bench tune exercises pictures

run:
	$(PYTHON) solitaire.py

test: $(TOOLS)
	$(BIN)/python -m pytest -q

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# About ten minutes. ONLY="footprint simulator" runs some parts; SCALE=10 plays ten times the deals.
bench: $(TOOLS)
	$(BIN)/python -m tests.benchmarks $(ONLY) $(if $(SCALE),--scale $(SCALE))

# Rebuilds the experts' weights, which needs a C++ compiler. GAME=aces-high rebuilds one game's.
tune: $(TOOLS)
	$(BIN)/python -m pip install --quiet 'numpy>=1.26'
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tests.tuning.tune $(GAME) $(OPTIONS)

# Finds the fresh exercises anew, as is needed after a principle changes. GAME=accordion does one.
exercises: $(TOOLS)
	$(BIN)/python -m tests.tuning.exercises $(GAME)

# Draws every screen at four sizes into build/pictures, and renews the README's. It needs the
# DejaVu Sans Mono font. ONLY=menu draws one screen, and PLAIN=1 draws in monochrome ASCII.
pictures: $(TOOLS)
	$(BIN)/python -m pip install --quiet 'pillow>=10'
	$(BIN)/python -m tests.pictures $(ONLY)

$(TOOLS): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@
