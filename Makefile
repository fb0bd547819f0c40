# Needs only Python 3.11 or later and make. Everything is installed inside this folder.
PYTHON ?= python3
BIN := .venv/bin
UV := $(or $(shell command -v uv 2>/dev/null),.uv/bin/uv)

.PHONY: demo run test lint format setup pins catalogs

demo: setup
	$(BIN)/wordguess demo $(ARGS)

run: setup
	$(BIN)/wordguess run $(ARGS)

# The simulator's tests mostly wait, so the quick suite gains from more workers than cores.
QUICK := --numprocesses 4 --dist worksteal -m "not slow"

# SLOW=1 adds the tests that start processes, drive a browser or play whole lists.
test: setup
	$(BIN)/pytest $(if $(SLOW),--numprocesses auto --maxprocesses 4,$(QUICK)) $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

# After a change to what players read, or to a translation. ARGS=sv starts a new language.
catalogs: setup
	$(BIN)/python -m scripts.catalogs $(ARGS)

setup: .venv/.installed

.venv/.installed: pyproject.toml requirements-dev.txt | $(UV)
	$(UV) venv --quiet --allow-existing --python $(PYTHON) .venv
	$(UV) pip install --quiet --python .venv --requirement requirements-dev.txt --editable .
	touch $@

.uv/bin/uv:
	$(PYTHON) scripts/get_uv.py .uv

# Rewrite the pins after a change to the dependencies. ARGS=--upgrade takes newer versions.
EXPORT = $(UV) export --quiet --no-hashes --no-header --no-annotate --no-emit-project $(ARGS)
pins: | $(UV)
	$(EXPORT) --no-dev --output-file requirements.txt
	$(EXPORT) --all-extras --output-file requirements-dev.txt
