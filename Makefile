PORT ?= 8000
PYTHON ?= python3
BIN := .venv/bin
COMPILER := .venv/compiler
TOOLS := .venv/installed
PACKAGES := node_modules/installed
# Without bytecode, each worker and each program that a test starts would compile everything again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --ignore tests/browsers

.PHONY: run dist messages publish test test-slow lint browsers bench animation train

run: dist
	@$(PYTHON) -m golf.tools.cli serve --port $(PORT)

dist: $(PACKAGES) $(COMPILER)
	$(BIN)/python -m golf.tools.build

# Updates static/locales/ from the code. NEW=de starts a language.
messages: $(COMPILER)
	$(BIN)/python -m golf.tools.messages $(NEW)

# Writes the site over what the branch holds, so that its relays.json, its CNAME and the release before all stay.
publish: dist
	@set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; mkdir "$$scratch/site"; \
	export GIT_INDEX_FILE="$$scratch/index"; site="git --work-tree=$$scratch/site"; \
	published=$$(git ls-remote origin refs/heads/gh-pages); parent=; \
	if [ -n "$$published" ]; then \
		git fetch --quiet origin refs/heads/gh-pages; parent="-p $$(git rev-parse FETCH_HEAD)"; \
		$$site read-tree --reset -u FETCH_HEAD; \
	fi; \
	$(PYTHON) -m golf.tools.cli export "$$scratch/site" >/dev/null; touch "$$scratch/site/.nojekyll"; \
	$$site add --all --force; tree=$$(git write-tree); commit=$$(git commit-tree $$parent -m "Publish Golf" $$tree); \
	git push origin "$$commit:refs/heads/gh-pages"

test:
	$(MAKE) -j 2 lint dist
	$(BIN)/python -m tests.chromium
	$(PYTEST) -n 3 --dist worksteal --ignore tests/slow

test-slow: $(TOOLS) dist
	$(BIN)/python -m tests.chromium
	$(PYTEST) -n 3 --dist loadgroup -m slow tests/slow tests/e2e tests/unit

lint: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browsers: $(TOOLS) dist
	xvfb-run -a $(BIN)/pytest -n 2 tests/browsers

# ONLY="startup pace" runs some of the sections.
bench: $(TOOLS) dist
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.bench $(ONLY)

# Records docs/golf.webp for the README. Nothing else needs Pillow.
animation: $(TOOLS) dist
	$(BIN)/pip install --quiet pillow==13.0.0
	$(BIN)/python -m tests.chromium
	$(BIN)/python -m tests.animation

train: $(TOOLS)
	$(BIN)/python -m golf.tools.training

$(PACKAGES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(COMPILER): requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c requirements.txt babel brotli deflate fonttools mpy-cross
	touch $@

$(TOOLS): $(COMPILER)
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@
