PYTHON ?= python3
BIN := .venv/bin
EXTRAS := app,dev,docs,onnx,peers,vector
PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: demo test test-oldest lint docs pictures bench gpu-check setup clean

demo: .venv/base
	$(BIN)/sodzoo demo --out demo

test: .venv/all
	OMP_NUM_THREADS=1 $(BIN)/pytest $(PARALLEL)

# The tests again, with every dependency at the lower bound that pyproject.toml states.
test-oldest: .venv-oldest/all
	OMP_NUM_THREADS=1 .venv-oldest/bin/pytest $(PARALLEL)

lint: .venv/all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/mypy

# Fails on a broken link or anchor.
docs: .venv/all
	$(BIN)/python docs/generate_blocks.py
	$(BIN)/python -m mkdocs build

pictures: .venv/base
	$(BIN)/python docs/generate_pictures.py

bench: .venv/all
	$(BIN)/python benchmarks/run.py $(if $(DATA),--data $(DATA)) $(if $(MAPS),--maps $(MAPS)) $(SUITES)

gpu-check: .venv/all
	$(BIN)/python -c "import torch; assert torch.cuda.is_available(), 'no CUDA device'"
	$(BIN)/pytest -m gpu
	$(BIN)/python benchmarks/run.py gpu

setup: .venv/all

clean:
	rm -rf .venv .venv-oldest build dist site *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/all: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$(EXTRAS)]"
	touch $@ .venv/base

.venv-oldest/all: pyproject.toml
	$(PYTHON) -m venv --clear .venv-oldest
	grep -v setuptools pyproject.toml | grep -oE '"[a-z][a-z0-9.-]*>=[0-9.]+"' \
		| tr -d '"' | sed 's/>=/==/' > .venv-oldest/bounds.txt
	.venv-oldest/bin/python -m pip install --quiet -c .venv-oldest/bounds.txt --editable ".[$(EXTRAS)]"
	touch $@
