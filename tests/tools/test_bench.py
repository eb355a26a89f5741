from itertools import groupby

import pytest
from support import TINY

from sodzoo.utils.timing import take_turns


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_the_report_is_whole_and_consistent(cli, device):
    arguments = "bench", TINY, "--seconds", 0.01, "--batch", 1, "--batch", 3, "--device", device
    report = cli(*arguments, "--json").json
    assert report["speedup"] == pytest.approx(report["baseline_latency_ms"] / report["latency_ms"])
    assert report["latency_p95_ms"] >= report["latency_ms"]
    assert [row["batch"] for row in report["throughput"]] == [1, 3]
    assert list(report["node_ms"]) == ["backbone", "narrow", "decoded"]
    assert report["parameters"] == cli("show", TINY, "--json").json["parameters"]
    assert {"images_per_s", "peak_memory_mb", "startup_s", "train_images_per_s", "hardware"} < {
        *report
    }


def test_the_sides_warm_up_and_take_turns():
    order = []
    take_turns({name: lambda name=name: order.append(name) for name in "ab"}, 1e-9)
    assert "".join(name for name, _ in groupby(order)) == "ab" * 4


def test_several_networks_share_one_table(cli, tmp_path, monkeypatch):
    (larger := tmp_path / "larger.yaml").write_text(
        TINY.read_text().replace("size: 32", "size: 48")
    )
    monkeypatch.setattr("sodzoo.tools.bench.report.run_process", lambda _: (1.0, 1.0))
    options = "--seconds", 0.001, "--batch", 1, "--no-train", "--engine", "torch"
    sizes = next(r for r in cli("bench", TINY, larger, *options).out.splitlines() if "size" in r)
    assert sizes.split() == ["size", "32×32", "48×48"]
    monkeypatch.setattr("sodzoo.tools.bench.report.build", None)
    assert "did you mean 'gsanet'" in cli("bench", TINY, "gsant").err
