import re
import runpy

from support import ROOT

from sodzoo.utils import limits


def test_the_block_reference_is_current():
    page = runpy.run_path(str(ROOT / "docs/generate_blocks.py"))["page"]()
    assert (ROOT / "docs/blocks.md").read_text() == page, "run `make docs`"


def test_every_limit_is_stated():
    stated = (ROOT / "docs/files.md").read_text().partition("## Limits")[2]
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert sorted(re.findall(r"\| ([\d,]+) \|$", stated, re.M)) == sorted(f"{v:,}" for v in values)
