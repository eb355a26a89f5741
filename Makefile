PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint docs bench gpu-check setup clean

demo: .venv/base
	$(BIN)/sodzoo demo --out demo

test: .venv/all
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4

lint: .venv/all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/mypy

docs: .venv/base
	$(BIN)/python docs/generate_blocks.py

bench: .venv/all
	$(BIN)/python benchmarks/run.py $(if $(DATA),--data $(DATA)) $(if $(MAPS),--maps $(MAPS)) $(SUITES)

gpu-check: .venv/all
	$(BIN)/python -c "import torch; assert torch.cuda.is_available(), 'no CUDA device'"
	$(BIN)/pytest -m gpu
	$(BIN)/python benchmarks/run.py gpu

setup: .venv/all

clean:
	rm -rf .venv build dist *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/all: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev,int8,onnx,peers,vector]"
	touch $@ .venv/base
