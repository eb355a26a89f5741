from argparse import Namespace
from pathlib import Path

import pytest
import torch

import sodzoo
from sodzoo import SodzooError

WEIGHTS = {"conv.weight": torch.ones(300)}


class Trap:
    def __init__(self, witness):
        self.witness = witness

    def __reduce__(self):
        return Path.touch, (self.witness,)


@pytest.mark.parametrize("zipped", [True, False])
def test_a_pickle_that_would_run_code_is_refused(cli, tmp_path, zipped):
    file, witness = tmp_path / "trap.pth", tmp_path / "ran"
    torch.save({"weights": Trap(witness)}, file, _use_new_zipfile_serialization=zipped)
    assert "could run code" in cli("import", "gsanet", file, "--out", tmp_path / "model").err
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    "stored",
    [
        WEIGHTS,
        {"module._orig_mod.conv.weight": torch.ones(300)},
        {"state_dict": WEIGHTS, "epoch": 3},
        {"model": WEIGHTS, "args": Namespace(lr=0.1)},
    ],
)
def test_checkpoints_as_training_scripts_wrap_them(tmp_path, stored):
    torch.save(stored, tmp_path / "a.pth")
    torch.testing.assert_close(sodzoo.read_weights(tmp_path / "a.pth"), WEIGHTS)


@pytest.mark.parametrize("zipped", [True, False])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:-200], "cut short"),
        (lambda _: b"<html><title>Virus scan warning", "an HTML page"),
        (lambda _: b"version https://git-lfs.github.com/spec/v1", "LFS pointer"),
    ],
)
def test_a_damaged_checkpoint_is_named(tmp_path, zipped, damage, message):
    torch.save(WEIGHTS, file := tmp_path / "a.pth", _use_new_zipfile_serialization=zipped)
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(SodzooError, match=message):
        sodzoo.read_weights(file)


def test_another_networks_checkpoint_is_not_imported(tmp_path):
    torch.save(WEIGHTS, file := tmp_path / "a.pth")
    with pytest.raises(SodzooError, match=r"not a gsanet checkpoint.*unexpected: conv\.weight"):
        sodzoo.import_checkpoint("gsanet", file, tmp_path / "model")
