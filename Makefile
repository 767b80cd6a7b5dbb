PYTHON ?= python3
BIN := .venv/bin
# Without Node.js the Python tests still run, and say what they skipped.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: site quick test tools bundle locales pictures lint format audit bench

site: .venv/.installed
	$(BIN)/dayboard build

# The cheap tests of every package, for use while you work.
quick: .venv/.installed-dev $(NODE_TOOLS)
	$(BIN)/pytest -q -n auto --dist worksteal @tests/quick.txt

test: .venv/.installed-dev $(NODE_TOOLS)
	$(BIN)/pytest -q -n auto --dist worksteal

# An S3 server, a workflow linter and Firefox's driver. Without them, `make test` says what it skipped.
tools: .tools/.installed

# After changing any script. The result is committed, so that users need no Node.js.
bundle: .venv/.installed node_modules/.installed
	$(BIN)/python -m tools.bundle

# After changing any message.
locales: .venv/.installed
	$(BIN)/python -m tools.locales

# Redraws the manual's pictures from the product. Needs Chromium, and Poppler's pdftoppm.
pictures: .venv/.installed-dev
	$(BIN)/python -m tools.pictures

lint: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run -s lint
	npm run -s types

format: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff format .
	npm run -s format

audit: .venv/.installed-dev
	$(BIN)/python -m tests.audit.grid_games
	$(BIN)/python -m tests.audit.quarc
	$(BIN)/python -m tests.audit.classic
	FROZEN_MONTHS=12 $(BIN)/pytest -q -n auto tests/frozen
	HINT_SEEDS=30 $(BIN)/pytest -q tests/test_javascript.py -k playing
	PUBLISHED_EACH=100 $(BIN)/pytest -q tests/solve/test_playing.py
	LIVES=40 $(BIN)/pytest -q -n auto tests/publish/test_lives.py
	TWO_TAB_SEEDS=18 $(BIN)/pytest -q -n auto tests/browser/test_two_tabs.py
	$(BIN)/python -m tests.audit.repeats
	$(BIN)/python -m tests.audit.parity
	$(BIN)/python -m tests.audit.fuzz

bench: .venv/.installed-dev .tools/.installed benchmarks/node_modules/.installed
	$(BIN)/python -m benchmarks.cards
	$(BIN)/python -m benchmarks.booklet
	$(BIN)/python -m benchmarks.generation
	$(BIN)/python -m benchmarks.solving
	$(BIN)/python -m benchmarks.composing
	$(BIN)/python -m benchmarks.device
	$(BIN)/python -m benchmarks.first_load
	$(BIN)/python -m benchmarks.return_visit
	$(BIN)/python -m benchmarks.moves
	$(BIN)/python -m benchmarks.publishing
	$(BIN)/python -m benchmarks.builds
	$(BIN)/python -m benchmarks.large_configs

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install -q -e '.[dev]'
	touch $@

benchmarks/node_modules/.installed: benchmarks/package-lock.json
	cd benchmarks && npm ci --silent
	touch $@

node_modules/.installed: package-lock.json
	npm ci --silent
	touch $@

.tools/.installed: Makefile
	micromamba create -y -q -p "$(CURDIR)/.tools" -c conda-forge seaweedfs actionlint shellcheck geckodriver
	touch $@
