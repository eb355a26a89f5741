"""What people add to a card: notes below its marker, and metadata such as a licence."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sodzoo.config.yaml_io import parse_yaml
from sodzoo.store.config import CARD
from sodzoo.utils.errors import SodzooError

MARKER = (
    "<!-- sodzoo rewrites the text above this line. Notes below it and added metadata stay. -->"
)


@dataclass(frozen=True)
class CardNotes:
    notes: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)

    def over(self, earlier: "CardNotes") -> "CardNotes":
        """These, and whatever of the earlier ones they do not repeat."""
        kept = [part for part in earlier.notes.split("\n\n") if part not in self.notes]
        return CardNotes("\n\n".join([self.notes, *kept]).strip(), earlier.metadata | self.metadata)


def read_card_notes(folder: Path) -> CardNotes:
    """A card with no marker is a person's own, so all of it is kept."""
    if not (card := folder / CARD).is_file():
        return CardNotes()
    try:
        text = card.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SodzooError(f"{card} is not UTF-8; save it as that") from error
    header = re.match(r"---\n(.*?\n)---\n?", text, re.DOTALL)
    metadata = parse_yaml(header[1], str(card)).data if header else {}
    notes = text[header.end() if header else 0 :].split(MARKER)[-1].strip()
    return CardNotes(notes, metadata if isinstance(metadata, dict) else {})
