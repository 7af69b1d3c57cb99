# Each target sets up .venv by itself. All you need is Python 3.11 or later.
#
#   make run [HOST=0.0.0.0] [PORT=8000]
#   make test        (on PostgreSQL and Redis: .ci/with-services make test)
#   make test-all    (with the long browser walks: the accessibility tour and the jobs)
#   make lint
#   make messages    (after changing any text that people see; needs gettext)

# Some shells export HOST as the machine's name, so only a value given to make counts.
HOST =
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# Reordered, the files with the fewest tests would come last. Those are the longest, and a worker would wait idle.
PYTEST = $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

.PHONY: run test test-all lint messages

run: .venv/installed
	@$(BIN)/python manage.py serve $(if $(HOST),--host $(HOST)) $(if $(PORT),--port $(PORT))

test: .venv/installed-dev
	$(PYTEST) --ignore tests/browser/test_tour.py --ignore tests/browser/jobs

test-all: .venv/installed-dev
	$(PYTEST)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django tools --settings tests.settings >/dev/null
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings

messages: .venv/installed-dev
	$(BIN)/python -m tests.catalogue
	$(BIN)/python -m tests.respondents_catalogues

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing formagent's libraries into .venv. This happens once and takes about a minute."
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing formagent's libraries and test tools into .venv."
	@$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed

$(BIN)/pip:
	$(if $(PYTHON),,$(error formagent needs Python 3.11 or later. Install it, or name it with PYTHON=/path/to/python))
	@$(PYTHON) -m venv .venv
