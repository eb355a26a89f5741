"""Recipes: their schema, their YAML, overrides, and the plan that they resolve to."""
