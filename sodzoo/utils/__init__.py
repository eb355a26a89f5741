"""Errors, atomic files, the console, threads, limits and text tables."""
