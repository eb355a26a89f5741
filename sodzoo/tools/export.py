"""A model as one file for other runtimes, checked against torch before it is written."""

import json
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sodzoo.data.dataset import Dataset
from sodzoo.engines.conversion import check_graph, to_onnx, to_openvino
from sodzoo.engines.int8 import quantised
from sodzoo.engines.openvino import core, ov
from sodzoo.inference.model import load
from sodzoo.tools import deepness
from sodzoo.tools.calibration import calibrate_on_pictures
from sodzoo.utils.choices import ExportFormat, check_choice
from sodzoo.utils.errors import SodzooError, require_extra
from sodzoo.utils.files import PathLike, write_atomically
from sodzoo.utils.spelling import option

SUFFIXES = {"onnx": [".onnx"], "openvino": [".bin", ".xml"], "deepness": [".onnx"]}


def export(
    model: PathLike | None,
    out: PathLike,
    *,
    format: ExportFormat = "onnx",
    int8: PathLike | None = None,
    data: PathLike | Dataset | None = None,
    resolution: float | None = None,
) -> dict[str, Any]:
    """Write a model for other runtimes, checked against torch.

    The file maps float32 N×C×size×size in [0, 1] to N×1×size×size logits. Its metadata holds the
    bands and the range of each.

    Args:
        model: Anything that `load` takes, or None for the default model.
        out: A `.onnx` or `.xml` file, or a folder.
        format: `onnx`, `openvino`, or `deepness` for that QGIS plugin, which takes probabilities.
        int8: A folder of images on which to calibrate 8-bit weights, for OpenVINO.
        data: A dataset on whose validation split to measure what int8 costs.
        resolution: For Deepness, the centimetres that one of the network's pixels spans. By
            default, those that the model learnt at.

    Returns:
        The `files`, their relative `error` against torch, what `int8` changed, and the
        settings for `deepness`.

    Example:
        >>> report = sodzoo.export("model", "lite.xml", format="openvino")
    """
    check_choice("format", format, ExportFormat)
    if (int8 and format != "openvino") or (data and not int8):
        raise SodzooError(
            f"{option('int8')} needs {option('format', 'openvino')}, "
            f"and {option('data')} needs {option('int8')}"
        )
    if resolution is not None and format != "deepness":
        raise SodzooError(f"{option('resolution')} needs {option('format', 'deepness')}")
    paths = _targets(Path(out), format)
    loaded = load(model, device="cpu", engine="torch")
    network, takes = loaded.load_network(), loaded.preprocessing
    scaled = (
        "each band scaled from its value_ranges to [0, 1]" if takes.value_ranges else "in [0, 1]"
    )
    recorded = {
        "input": f"float32 N×{takes.channels}×{takes.size}×{takes.size}, {scaled}; "
        "normalisation is included",
        "output": "logits; resize them bilinearly to the image, then take the sigmoid",
        "preprocessing": json.dumps(asdict(takes)),
    }
    report: dict[str, Any] = {"files": list(map(str, paths))}
    if format == "deepness":
        report["deepness"], recorded = deepness.settings_for(takes, resolution), {}
    if format != "openvino":
        require_extra("onnx", "onnxscript")
        proto = to_onnx(network)
        _forget_sources(proto)
        for key, value in recorded.items():
            proto.metadata_props.add(key=key, value=value)
        report["error"] = check_graph(core().read_model(proto.SerializeToString()), network)
        if format == "deepness":
            deepness.adapt(proto, report["deepness"])
        contents = [proto.SerializeToString()]
    else:
        graph = to_openvino(network, any_batch=True)
        report["error"] = check_graph(graph, network)
        if int8:
            statistics, report["int8"] = calibrate_on_pictures(loaded, int8, data)
            graph = quantised(graph, statistics)
        for key, value in recorded.items():
            graph.set_rt_info(value, ["sodzoo", key])
        with TemporaryDirectory() as scratch:
            ov.save_model(graph, Path(scratch, paths[-1].name), compress_to_fp16=False)
            contents = [Path(scratch, path.name).read_bytes() for path in paths]
    for path, content in zip(paths, contents, strict=True):
        write_atomically(path, content)
    return report


def _targets(out: Path, format: ExportFormat) -> list[Path]:
    suffixes = SUFFIXES[format]
    if out.is_dir() or not out.suffix:
        out /= f"model{suffixes[-1]}"
    if out.suffix != suffixes[-1]:
        raise SodzooError(f"{out} should end in {suffixes[-1]}, or be a folder")
    paths = [out.with_suffix(suffix) for suffix in suffixes]
    if taken := [path for path in paths if path.exists()]:
        raise SodzooError(f"{taken[0]} already exists; choose another {option('out')}")
    return paths


def _forget_sources(proto: Any) -> None:
    """torch notes the stack trace of every node, with the paths of this machine in it."""
    for part in [proto.graph, *proto.graph.node]:
        part.ClearField("metadata_props")
