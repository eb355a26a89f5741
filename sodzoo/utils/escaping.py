"""Keeps users' words as text in each format. Jinja does this for HTML."""

import re

_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be taken for arguments of the line break before them.
    "[": "{[}",
    "*": "{*}",
    "±": r"$\pm$",
    "−": "$-$",
    "–": "--",
}


def markdown(text: str) -> str:
    return re.sub(r"([\\`*_<>\[\]|&#$~])", r"\\\1", " ".join(text.split()))


def latex(text: str) -> str:
    return " ".join(text.split()).translate(str.maketrans(_LATEX))


def spreadsheet(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
