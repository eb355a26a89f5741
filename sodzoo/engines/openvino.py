"""Runs a converted network on OpenVINO. Nothing here imports torch."""

import threading
from functools import cache
from typing import Any

import cv2
import numpy as np

from sodzoo.io.arrays import Floats, Values
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils.processor import is_capped_below_bfloat16
from sodzoo.utils.quiet import without_openvino_telemetry

with without_openvino_telemetry():
    import openvino as ov
    from openvino import passes

__all__ = ["OpenVinoEngine", "compile_graph", "core", "native_precision", "ov", "passes"]

HINTS = {"fp32": "f32", "bf16": "bf16", "fp16": "f16", "int8": "f32"}
AS_OPENCV = {
    "mode": "linear_onnx",
    "shape_calculation_mode": "sizes",
    "coordinate_transformation_mode": "pytorch_half_pixel",
    "antialias": False,
}


@cache
def core() -> Any:
    return ov.Core()


def native_precision() -> str:
    """OpenVINO can emulate bfloat16, but prefers it only where it is native."""
    preferred = core().get_property("CPU", "INFERENCE_PRECISION_HINT")
    return "bf16" if preferred == ov.Type.bf16 and not is_capped_below_bfloat16() else "fp32"


def compile_graph(graph: Any, precision: str = "fp32", goal: str = "LATENCY") -> Any:
    settings = {"INFERENCE_PRECISION_HINT": HINTS[precision], "PERFORMANCE_HINT": goal}
    # Decoding and writing share the cores, so the engine's threads must be free to move.
    return core().compile_model(graph, "CPU", settings | {"ENABLE_CPU_PINNING": False})


class OpenVinoEngine:
    """One image at a time on all cores, or many at once on a share of the cores each."""

    name = "openvino"

    def __init__(self, graph: Any, model: Preprocessing, precision: str, *, single: bool) -> None:
        self.size = model.size
        self.precision = native_precision() if precision == "auto" else precision
        goal = "LATENCY" if single else "THROUGHPUT"
        compiled = compile_graph(
            _without_last_resize(_taking_pixels(graph, model)), self.precision, goal
        )
        self.lock = threading.Lock()  # a server may call one model from many threads
        # No callbacks: a thread of OpenVINO's that enters Python as it exits aborts the process.
        count = compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")
        self.requests = [compiled.create_infer_request() for _ in range(count)]
        self.batch = 1 if single else 4 * count

    def __call__(self, images: Values) -> Floats:
        logits, count = (
            np.empty((len(images), self.size, self.size), np.float32),
            len(self.requests),
        )
        with self.lock:
            for index in range(len(images) + count):
                request = self.requests[index % count]
                if index >= count:
                    request.wait()
                    small = np.asarray(request.get_output_tensor().data[0, 0], np.float32)
                    logits[index - count] = cv2.resize(small, (self.size, self.size))
                if index < len(images):
                    np.copyto(request.get_input_tensor().data[0], images[index])
                    request.start_async()
        return logits


def _taking_pixels(graph: Any, model: Preprocessing) -> Any:
    graph = graph.clone()
    graph.reshape([1, model.channels, model.size, model.size])
    steps = ov.preprocess.PrePostProcessor(graph)
    steps.input().tensor().set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    if model.dtype == "uint8":
        steps.input().tensor().set_element_type(ov.Type.u8)
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
    return steps.build()


def _without_last_resize(graph: Any) -> Any:
    """OpenVINO takes ten times as long as OpenCV to resize a single channel."""
    last = graph.get_results()[0].input_value(0).node
    if last.get_type_name() == "Interpolate" and AS_OPENCV.items() <= last.get_attributes().items():
        return ov.Model([last.input_value(0)], graph.get_parameters())
    return graph
