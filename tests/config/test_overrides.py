import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import TINY

from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.config.overrides import parse_assignments, parse_grid


def changed(recipe, *assignments, variant=None):
    return load_plan(recipe, parse_assignments(assignments), variant).dump()


def test_values_are_yaml_and_follow_the_variant():
    recipe = changed(TINY, "train.lr=1e-4", "net.narrow.repeats = 2", variant="wide")
    assert recipe["train"]["lr"] == 1e-4
    assert recipe["name"] == "tiny-wide"
    assert (recipe["net"]["narrow"]["width"], recipe["net"]["narrow"]["repeats"]) == (16, 2)


@pytest.mark.parametrize("change", [".block=conv", "={block: conv}", "=conv"])
def test_a_new_block_drops_the_options_and_keeps_from(change):
    node = changed("gsanet", f"net.attended{change}")["net"]["attended"]
    assert (node["block"], node["width"], node["from"]) == ("conv", None, ["backbone[-4:]"])


def test_deleting_a_node_joins_its_neighbours():
    assert changed("ieam", "net.lam=null")["net"]["eem"]["from"] == ["maxed"]


def test_a_loss_written_as_a_name_takes_options():
    losses = changed(TINY, "outputs.saliency.loss.1.weight=2")["outputs"]["saliency"]["loss"]
    assert [(loss["block"], loss["weight"]) for loss in losses] == [("bce", 1), ("iou", 2)]


def test_a_lone_loss_takes_options():
    assert (
        changed("ieam", "outputs.edge.loss.weight=2")["outputs"]["edge"]["loss"][0]["weight"] == 2
    )


def test_whatever_read_a_node_reads_the_one_inserted_after_it():
    net = changed("gsanet", "net.gate={block: gate, after: fused}")["net"]
    reads = [net[name]["from"] for name in ("gate", "prior", "decoded")]
    assert reads == [["fused"], ["gate"], ["gate", "prior"]]
    outputs = changed(TINY, "net.gate={block: gate, after: decoded}")["outputs"]
    assert outputs["saliency"]["from"] == ["gate[0]"]


def test_an_inserted_node_may_read_a_reader_of_the_old_one():
    net = changed("gsanet", "net.x={block: spfm, after: fused, from: [fused, prior]}")["net"]
    assert (net["prior"]["from"], net["decoded"]["from"]) == (["fused"], ["x", "prior"])


def test_a_backbone_below_an_inserted_node_still_reads_the_image():
    net = changed("large", "net.gate={block: gate, after: backbone}")["net"]
    assert net["detail"]["from"] == ["image"]


def test_blocks_on_two_levels_both_stay_in_the_path():
    first, second = (f"net.g{i}={{block: gate, after: 'fused[{i}]'}}" for i in (0, 1))
    net = changed("gsanet", first, second, "net.g0.block=cbam")["net"]
    assert (net["g1"]["replaces"], net["g1"]["from"]) == ("fused[1]", ["fused[1]"])
    assert (net["g0"]["replaces"], net["g0"]["from"]) == ("g1[0]", ["g1[0]"])
    assert net["decoded"]["from"] == ["g0", "prior"]


def test_what_only_a_skipped_block_read_is_not_built():
    assert list(changed("gsanet", "net.decoded=skip")["net"]) == [
        "backbone",
        "attended",
        "fused",
        "decoded",
    ]


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("net.gate={block: gate}", "no output needs 'gate'"),
        ("net.prior.block=sag", "no output needs 'prior'"),
        ("net.fussed.shared=false", "did you mean 'fused'"),
        ("net.gate={block: gate, after: fussed}", "did you mean 'fused'"),
        ("net.fused={block: gate, after: attended}", "already a node"),
        ("net.fussed=null", "nothing to delete.*'fused'"),
        ("trian.lr=1", "did you mean 'train'"),
        ("train.lr.x=1", "has no parts"),
        ("outputs.saliency.loss.2=ssim", "index below 2"),
        ("train.lr", "should look like"),
        ("train.lr=fast", "override: train.lr: 'fast' will not do"),
    ],
)
def test_a_slip_never_trains_the_baseline_again(assignment, message):
    with pytest.raises(SodzooError, match=message):
        changed("gsanet", assignment, variant="no-spfm")


KEYS = [
    "block",
    "from",
    "after",
    "replaces",
    "lora",
    "loss",
    "refine",
    "augment",
    "scale",
    "net",
    "0",
]
WORDS = st.sampled_from([*KEYS, "narrow", "narrow[0]", "decoded", "saliency", "conv", "skip"])
VALUES = st.recursive(
    st.none() | st.integers(-1, 3) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)
PATHS = st.builds(
    lambda start, rest: ".".join([start, *rest]),
    st.sampled_from(["net", "net.narrow", "net.new", "outputs", "outputs.saliency", "train"]),
    st.lists(WORDS, max_size=2),
)


@given(st.dictionaries(PATHS, VALUES, max_size=3))
def test_any_overrides_give_a_plan_or_a_message(overrides):
    try:
        plan = load_plan(TINY, overrides)
    except SodzooError:
        return
    assert load_plan(plan.dump()).dump() == plan.dump()


def test_an_override_does_not_excuse_a_variant_that_changes_nothing():
    recipe = changed(TINY) | {"variants": {"idle": {"net.gate": {"block": "gate"}}}}
    with pytest.raises(SodzooError, match="no output needs 'gate'"):
        changed(recipe, "train.epochs=1", variant="idle")


def test_a_repeated_grid_path_adds_its_values():
    assert parse_grid(["a=[1, 2]", "b=[3]", "a=[4]"]) == {"a": [1, 2, 4], "b": [3]}
