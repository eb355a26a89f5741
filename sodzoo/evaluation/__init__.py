"""Scoring models and saved maps over a dataset."""
