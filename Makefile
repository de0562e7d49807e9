PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test lint

setup: .venv/.installed

# Without compat mode, a script in the parent directory can import the checkout itself as a namespace package.
.venv/.installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]" --config-settings editable_mode=compat
	touch $@

demo: setup
	$(BIN)/python run_aisfg.py --recipe examples/demo_slots.yaml --overwrite_output_dir
	$(BIN)/python run_massive.py --recipe examples/demo_languages.yaml --overwrite_output_dir
	@printf '\nSlots of a domain that has only a schema:\n'
	@$(BIN)/slotgen parse --model runs/demo-slots --input examples/pizza_orders.txt
	@printf '\nIntents and slots in other languages, after 60 English rows:\n'
	@$(BIN)/slotgen parse --model runs/demo-languages --input examples/other_languages.txt

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Tiny models do not benefit from threads, so test files run in parallel instead.
test: setup
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
