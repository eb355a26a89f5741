"""The commands that are built on all the rest: ablate, bench, export, show and more."""
