"""An ONNX model as the Deepness plugin for QGIS takes it."""

import json
import math
from typing import Any

from sodzoo.inference.tiling import OVERLAP
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

# The newest that ONNX Runtime 1.17 reads, which is the newest that Deepness installs.
IR_VERSION, OPSET = 9, 20


def settings_for(model: Preprocessing, resolution: float | None) -> dict[str, Any]:
    """What the plugin fills its form with."""
    ranges = set(model.value_ranges or []) - {(0, 255)}
    if model.channels != 3 or ranges:
        values = describe_ranges(model.value_ranges or [(0, 255)])
        raise SodzooError(
            f"Deepness scales its input as 8-bit RGB, but this model takes {model.channels} "
            f"band(s) with {values}; train it on 8-bit RGB, or use {option('format', 'onnx')}"
        )
    if resolution is None and not model.chip_metres:
        raise SodzooError(
            "Deepness needs a ground resolution, and this model learnt none; give the centimetres "
            f"that one of its {model.size} pixels should span, as in {option('resolution', 50)}"
        )
    if resolution is None:
        resolution = round(100 * (model.chip_metres or 0) / model.size, 2)
    if not 0 < resolution < math.inf:
        raise SodzooError(f"{option('resolution')} must be above 0 cm, not {resolution}")
    return {
        "model_type": "Segmentor",
        "class_names": {0: "background", 1: "object"},
        "resolution": resolution,
        "tile_size": model.size,
        "tiles_overlap": round(100 * OVERLAP),
        "seg_thresh": 0.5,
        "seg_small_segment": 0,  # turns off a median filter, which would erase small objects
    }


def adapt(proto: Any, settings: dict[str, Any]) -> None:
    """From logits to probabilities, in a file that an older runtime opens."""
    from onnx import helper

    if (opset := max(each.version for each in proto.opset_import)) > OPSET:
        raise SodzooError(f"torch exported opset {opset}, and Deepness reads up to {OPSET}")
    (output,) = proto.graph.output
    proto.graph.node.append(helper.make_node("Sigmoid", [output.name], ["probabilities"]))
    output.name, proto.ir_version = "probabilities", IR_VERSION
    for value in [*proto.graph.input, output, *proto.graph.value_info, *proto.graph.initializer]:
        value.ClearField("metadata_props")  # which version 9 lacks
    for key, setting in settings.items():
        proto.metadata_props.add(key=key, value=json.dumps(setting))
