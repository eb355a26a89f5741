from collections.abc import Sequence

import pytest
import torch
from support import TINY

import sodzoo
from sodzoo import SodzooError, Spec
from sodzoo.config.loading import load_plan
from sodzoo.nn.builder import build_plan, spec_of
from sodzoo.registry.signature import signature_of


def test_a_block_on_maps_is_copied_for_each_level():
    network = sodzoo.build(TINY, {"net.gate": {"block": "gate", "after": "backbone"}})
    assert [gate.conv.in_channels for gate in network.nodes.gate] == [8, 16, 24]


def test_a_one_map_pyramid_goes_to_every_level():
    node = {"block": "concat", "after": "backbone", "from": ["backbone", "backbone[-1]"]}
    network = sodzoo.build(TINY, {"net.joined": node})
    assert [copy.merge[0].in_channels for copy in network.nodes.joined] == [32, 40, 48]


@pytest.mark.parametrize(("levels", "changed"), [("0", [0]), ("-1", [2]), ("1:", [1, 2])])
def test_a_block_on_some_levels_lets_the_others_pass(levels, changed):
    network = sodzoo.build(TINY, {"net.gate": {"block": "gate", "after": f"narrow[{levels}]"}})
    maps = network.pyramids(torch.rand(2, 3, 32, 32), network.plan.steps)
    pairs = enumerate(zip(maps["narrow"], maps["gate"], strict=True))
    assert [level for level, (before, after) in pairs if before is not after] == changed
    assert network.plan.steps["decoded"].sources[0].text == "gate"


def test_a_block_on_a_level_that_nothing_reads_is_refused():
    with pytest.raises(SodzooError, match=r"net.gate: nothing reads .*'decoded\[1\]'"):
        sodzoo.build(TINY, {"net.gate": {"block": "gate", "after": "decoded[1]"}})


def test_gathered_maps_are_a_pyramid():
    node = {"block": "gather", "after": "narrow", "from": ["narrow[0]", "backbone[1:]"]}
    network = sodzoo.build(TINY, {"net.levels": node})
    levels = network.pyramids(torch.rand(2, 3, 32, 32), network.plan.steps)["levels"]
    assert [x.shape[1:3] for x in levels] == [(8, 16), (16, 8), (24, 4)]


def test_eval_mode_runs_only_what_the_prediction_needs():
    extra = {"net.side": {"block": "gate", "from": "narrow"}, "outputs.side": {"from": "side"}}
    network, image, calls = sodzoo.build(TINY, extra), torch.rand(2, 3, 30, 41), []
    network.nodes.side[0].register_forward_hook(lambda *_: calls.append("side"))
    assert network.eval()(image).shape == (2, 1, 30, 41)
    assert calls == []
    shapes = {name: [x.shape for x in maps] for name, maps in network.train()(image).items()}
    assert shapes == {"saliency": [(2, 1, 30, 41)], "side": [(2, 1, 30, 41)] * 3}
    assert calls == ["side"]


def test_the_dry_run_leaves_no_trace_in_the_statistics():
    state = sodzoo.build(TINY, {"net.decoded.refine": "lam"}).state_dict()
    assert {int(x) for name, x in state.items() if name.endswith("num_batches_tracked")} == {0}


@pytest.mark.parametrize(("size", "side", "stride"), [(352, 6, 64), (65, 16, 4), (224, 16, 14)])
def test_strides_survive_rounding(size, side, stride):
    assert spec_of(torch.empty(1, 5, side, side), size) == Spec(5, stride)


def test_a_pyramid_may_be_typed_as_a_sequence():
    class Finest(torch.nn.Module):
        def __init__(self, levels: Sequence[Spec]): ...

    assert signature_of(Finest).inputs[0].whole


def test_maps_that_only_train_mode_returns_are_refused():
    network = sodzoo.build(TINY)
    network.nodes.decoded[0].register_forward_hook(
        lambda block, _, maps: [*maps, maps[0]] if block.training else maps
    )
    with pytest.raises(SodzooError, match=r"net.decoded: top_down returns 4 .* and 3 in eval"):
        network(torch.rand(2, 3, 32, 32))


@pytest.mark.parametrize(
    ("overrides", "culprit"),
    [
        ({"net.merged": {"block": "sag", "after": "backbone"}}, "merged"),
        ({"net.narrow.from": "backbone[0]"}, r"backbone\[0\]"),
    ],
)
def test_an_idle_decoder_is_refused_unless_its_model_exists(overrides, culprit, tmp_path, scenes):
    message = f"net.decoded: top_down: it has nothing to do, since '{culprit}'"
    with pytest.raises(SodzooError, match=message):
        sodzoo.build(TINY, overrides)
    with pytest.raises(SodzooError, match=message):
        sodzoo.train(TINY, scenes, tmp_path, overrides=overrides)
    stored = sodzoo.Model(build_plan(load_plan(TINY, overrides))).save(tmp_path)
    assert sodzoo.load(stored, engine="torch").name == "tiny"


def test_a_network_over_the_limit_is_refused_before_it_is_filled(monkeypatch):
    filled = []
    monkeypatch.setattr(
        torch.nn.Conv2d,
        "reset_parameters",
        lambda conv: filled.append(0 if conv.weight.is_meta else conv.weight.numel()),
    )
    with pytest.raises(SodzooError, match="limit of 2,000,000,000 parameters"):
        sodzoo.build(TINY, {"net.narrow": {"block": "conv", "width": 2048, "repeats": 64}})
    assert sum(filled) <= 100_000_000


def test_counting_first_leaves_a_seeds_weights_as_they_were(monkeypatch):
    torch.manual_seed(0)
    direct = sodzoo.build(TINY).state_dict()
    monkeypatch.setattr("sodzoo.nn.builder.QUICK_PARAMETERS", 2000)
    torch.manual_seed(0)
    torch.testing.assert_close(sodzoo.build(TINY).state_dict(), direct)
