import numpy as np
import pytest
from support import photo, pixels_of, save

from sodzoo.tools.introspection.activations import entropy


def test_entropy_is_in_bits():
    assert entropy(np.float32([0, 0.25, 0.5, 1])) == pytest.approx([0, 0.811278, 1, 0])


def test_inspect_draws_every_level_of_every_node(cli, tiny_run, tmp_path):
    image = save(tmp_path / "a.png", photo())
    assert cli("inspect", image, "--model", tiny_run.folder, "--out", tmp_path / "out").status == 0
    drawn = {path.stem for path in (tmp_path / "out/nodes").iterdir()}
    assert drawn == {f"{node}-{i}" for node in ("backbone", "narrow", "decoded") for i in range(3)}
    assert pixels_of(tmp_path / "out/entropy.png").shape == (40, 56)
    assert pixels_of(tmp_path / "out/sheet.png").std() > 10
