"""Arguments with a fixed set of values, shared by Python and the command line."""

from typing import Any, Literal, get_args

from sodzoo.utils.errors import SodzooError, unknown

FloatPrecision = Literal["auto", "fp32", "bf16", "fp16"]  # what torch runs, and so trains in
Precision = Literal[FloatPrecision, "int8"]
EngineName = Literal["auto", "torch", "openvino", "cuda-graph", "compile"]
ExportFormat = Literal["onnx", "openvino", "deepness"]
VectorFormat = Literal["geojson", "gpkg"]
Split = Literal["val", "test"]
Rendering = Literal["map", "mask", "overlay", "cutout"]


def check_choice(what: str, value: object, choices: Any) -> None:
    if value not in get_args(choices):
        raise SodzooError(unknown(what, value, get_args(choices)))
