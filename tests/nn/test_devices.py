import pytest
import torch

from sodzoo import SodzooError
from sodzoo.engines.openvino import native_precision
from sodzoo.nn.devices import Runtime, _native_precision


@pytest.mark.parametrize(
    ("features", "precision"),
    [({"avx512_bf16": True}, "bf16"), ({"amx_bf16": True}, "bf16"), ({"avx512_f": True}, "fp32")],
)
def test_auto_never_picks_an_emulated_precision(monkeypatch, features, precision):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: features)
    assert Runtime.choose("cpu").precision == precision


@pytest.mark.parametrize(("generation", "precision"), [(9, "bf16"), (7, "fp16"), (6, "fp32")])
def test_auto_follows_the_generation_of_a_gpu(monkeypatch, generation, precision):
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (generation, 0))
    assert _native_precision(torch.device("cuda")) == precision


@pytest.mark.parametrize("device", ["gpu", "cuda:99"])
def test_a_device_that_is_not_there(device):
    with pytest.raises(SodzooError, match=f"cannot use device '{device}'"):
        Runtime.choose(device)


def test_auto_takes_apples_gpu_and_waits_for_it(monkeypatch):
    waited = []
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.accelerator, "synchronize", waited.append)
    (runtime := Runtime.choose()).wait()
    assert (runtime.precision, waited) == ("fp32", [torch.device("mps")])


def test_auto_obeys_a_cap_on_the_instructions(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx512_bf16": True})
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "avx2")
    assert (Runtime.choose("cpu").precision, native_precision()) == ("fp32", "fp32")
