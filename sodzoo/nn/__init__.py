"""The torch module that a recipe becomes, and where it runs."""
