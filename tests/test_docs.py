import re
import runpy

from commands import command_lines, parse
from support import ROOT

from sodzoo.utils import limits


def test_the_block_reference_is_current():
    page = runpy.run_path(str(ROOT / "docs/generate_blocks.py"))["page"]()
    assert (ROOT / "docs/blocks.md").read_text() == page, "run `make docs`"


def test_every_limit_is_stated():
    stated = (ROOT / "docs/files.md").read_text().partition("## Limits")[2]
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert sorted(re.findall(r"\| ([\d,]+) \|$", stated, re.M)) == sorted(f"{v:,}" for v in values)


def test_the_readme_shows_real_commands_and_the_recipe_of_its_diagram():
    readme = (ROOT / "README.md").read_text("utf-8")
    lines = command_lines("".join(re.findall(r"```sh\n(.*?)```", readme, re.S)))
    assert ("finetune",) in [parse(words) for words in lines if words[0] == "sodzoo"]
    (recipe,) = re.findall(r"```yaml\n(.*?)```", readme, re.S)
    assert f"\n{recipe}```" in (ROOT / "docs/guides/compose.md").read_text("utf-8")


def test_the_readme_links_to_every_page_and_to_no_missing_file():
    readme = (ROOT / "README.md").read_text("utf-8")
    linked = {ROOT / path for path in re.findall(r'(?:\]\(|src=")([^)"#]+)', readme)}
    assert [path for path in linked if not path.exists()] == []
    assert set(ROOT.glob("docs/**/*.md")) - linked == {ROOT / "docs/api.md"}
