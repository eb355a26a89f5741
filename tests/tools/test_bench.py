from itertools import groupby

import pytest
from support import TINY

from sodzoo.tools.bench.timing import take_turns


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
