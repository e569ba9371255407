PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: kit test lint bench docs pictures clean

kit: .venv/has-deckc
	$(BIN)/deckc print --deck decks/physics

# Many tests start deckc anew, and each worker imports every test, which is slow without bytecode.
test: .venv/has-test
	@$(BIN)/python -m compileall -q cli
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: .venv/has-bench .venv/has-test
	$(BIN)/python -m tests.bench.targets
	$(BIN)/python -m tests.bench.typesetters
	$(BIN)/python -m tests.bench.photos
	$(BIN)/python -m tests.bench.check
	$(BIN)/python -m tests.bench.simulate
	$(BIN)/python -m tests.bench.lint_speed
	$(BIN)/python -m tests.bench.editing
	if command -v chromium >/dev/null; then $(BIN)/python -m tests.bench.preview && $(BIN)/python -m tests.bench.editor; fi

# The pages and pictures of the manual that are made from the product,
# or only some: make docs ONLY='pages card-*'
docs: .venv/has-test
	$(BIN)/python -m tests.manual.generated $(foreach name,$(ONLY),'$(name)')

# Renews the reference pictures that have changed, or only some: make pictures ONLY='race/board*'
pictures: .venv/has-test
	$(BIN)/python -m tests.pictures.renew $(foreach name,$(ONLY),'$(name)')

clean:
	rm -rf .venv build/*/

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "deckc needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-deckc: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@$(BIN)/python -m compileall -q cli
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[$*]'
	@touch $@
