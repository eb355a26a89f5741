"""Recipe files as people save them, and the errors for those that are wrong."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, TINY

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.config.yaml_io import parse_yaml

CLEAN = TINY.read_text()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tiny.yaml"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("1e-2", "0.01").encode(),
        CLEAN.replace("1e-2", "'1E-2'").encode(),
        CLEAN.replace("decoded[0]", "decoded [ 0 ]").encode(),
        CLEAN.replace("{block: top_down}", "top_down").encode(),
        ("---\n# naïve 遥感\n" + CLEAN.rstrip()).encode(),
    ],
    ids=range(9),
)
def test_however_it_is_saved_it_reads_the_same(file, content):
    file.write_bytes(content)
    assert load_plan(file).dump() == load_plan(TINY).dump()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("top_down", "topdown", r":4: net.decoded.block: .*'topdown'; did you mean 'top_down'"),
        ("width: 8", "widht: 8", r":3: net.narrow.widht: .*did you mean 'width'"),
        ("width: 8", "width: eight", r":3: net.narrow.width: 'eight' will not do"),
        ("width: 8", "width: 1000000000", r":3: .*1000000000 will not do.*8192"),
        ("kernel: 1", "kernel: 2", r":3: .*must be odd"),
        ("decoded[0]", "decodd[0]", r":6: outputs.saliency.from: .*did you mean 'decoded'"),
        ("decoded[0]", "decoded[7]", r":6: .*'decoded\[7\]' is empty: decoded has 3"),
        ("decoded[0]", "decoded[::2]", r":6: .*should look like name"),
        ('"decoded[0]"', "decoded[0]", r":6: .*put a slice in quotes"),
        ("iou", "iuo", r":6: outputs.saliency.loss.1.block: .*did you mean 'iou'"),
        ("epochs", "epoch", r":9: train.epoch: .*did you mean 'epochs'"),
        ("1e-2", "true", r":11: train.lr: True will not do"),
        ("1e-2", ".nan", r":11: train.lr: nan will not do"),
        ("1e-2", "0,01", r":11: train.lr: '0,01' will not do"),
        ("  batch: 4", "  batch: 4\n  batch: 8", r':11: found duplicate key "batch"'),
        ("  batch", "\tbatch", r":10: .*spaces, not tabs"),
        ("conv,", "conv, from: decoded,", r":3: .*cycle: decoded reads narrow reads decoded"),
        ("top_down", "eaffm", r":4: .*takes \(maximal, adaptive\), but `from` gives 1"),
        ("top_down", "top_down, from: [narrow, narrow]", r":4: .*'guide' takes one map, not 3"),
        (
            "top_down",
            'eaffm, from: [narrow, "narrow[1:]"]',
            r":4: .*do not line up \(narrow has 3, narrow\[1:\] has 2\)",
        ),
        ("top_down", "top_down, refine: {block: lan}", r":4: net.decoded.refine.block: .*'lam'"),
        ("  narrow: ", "  training: ", r":3: net.training: torch keeps this name"),
        ("  narrow: ", "  image: ", r":3: net.image: this name is the input's"),
        ("iou]", "iou], head: false", r":6: .*needs maps of one channel, not 8"),
        ("iou]", "iou], target: edge", r":6: .*first output must predict the mask"),
        ("iou]", "iou], target: none", r":6: .*drop `loss`"),
        ("[bce, iou]", "[]", r":6: .*at least one loss"),
        ("conv,", "conv, after: backbone,", r":3: net.narrow.after: .*here, write `from"),
        ("conv,", "conv, replaces: backbon,", r":3: net.narrow.replaces: .*mean 'backbone'"),
        ("conv,", "conv, replaces: 'backbone[5]',", r":3: .*is empty: backbone has 3"),
        ("conv,", "conv, freeze: maybe,", r":3: net.narrow.freeze: 'maybe' will not do"),
        ("conv,", "conv, lora: {rnak: 2},", r":3: net.narrow.lora.rnak: .*mean 'rank'"),
        ("tiny}", "tiny, lora: {layers: qkv}}", r":2: net.backbone.lora: .*unknown layer 'qkv'"),
        ("top_down", "gather, from: [narrow, narrow]", r":4: .*from fine to coarse"),
        ("top_down", "distance, from: [narrow, backbone]", r":4: .*8 and 16 channels"),
        ("net:", "extend: lite\nnet:", r":1: extend: .*did you mean 'extends'"),
        ("size: 32", "size: 100000", r":7: input.size: 100000 will not do"),
        ("1e-2", "!!python/object/apply:os.getcwd []", r":11: could not determine a constructor"),
        ("net:", "version: 3\nnet:", r" has format version 3.*upgrade sodzoo"),
    ],
)
def test_a_mistake_names_its_file_line_and_value(file, old, new, message):
    file.write_text(CLEAN.replace(old, new, 1))
    with pytest.raises(SodzooError, match=r"tiny\.yaml" + message):
        sodzoo.build(file)


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ALIASES.encode(), "expands past the limit"),
        (b"a: &a [*a]", "nests past the limit"),
        (b"[" * 2000, "nests past the limit"),
        (b"#" * 300_000, "over the limit"),
        (b"", "is not a recipe"),
        (b"name: caf\xe9", "UTF-8"),
    ],
    ids=range(6),
)
def test_files_that_are_no_recipe_are_refused(file, content, message):
    file.write_bytes(content)
    with pytest.raises(SodzooError, match=message):
        load_plan(file)


def test_a_network_past_the_limit_is_refused():
    with pytest.raises(SodzooError, match=r"net.narrow: .*limit of 2,000,000,000 parameters"):
        sodzoo.build(
            TINY, {"net.backbone.width": 16, "net.narrow.width": 8192, "net.narrow.kernel": 127}
        )


@given(st.data())
def test_a_damaged_recipe_gives_a_plan_or_a_message(data):
    start = data.draw(st.integers(0, len(CLEAN)))
    junk = data.draw(st.text(" \n\t:,-[]{}&*!|>'\"#?%a0.", max_size=4))
    text = CLEAN[:start] + junk + CLEAN[start + data.draw(st.integers(0, 12)) :]
    try:
        plan = load_plan(dict(parse_yaml(text, "recipe").data))
    except SodzooError:
        return
    assert load_plan(plan.dump()).dump() == plan.dump()


@pytest.mark.parametrize("name", ["gsanet", "ieam"])
def test_the_docs_say_that_the_paper_recipes_hold_out_images(name):
    page = (ROOT / "docs/papers.md").read_text("utf-8")
    assert load_plan(name).recipe.train.validation == ("hold out a tenth" in page)
