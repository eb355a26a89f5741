"""Where a network runs, and at what precision."""

import platform
from dataclasses import dataclass
from typing import Self, TypeVar

import torch
from torch import Tensor, nn

from sodzoo.utils.choices import FloatPrecision, check_choice
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.processor import is_capped_below_bfloat16
from sodzoo.utils.spelling import option

DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}
ModuleT = TypeVar("ModuleT", bound=nn.Module)


@dataclass(frozen=True)
class Runtime:
    device: torch.device
    precision: str

    @classmethod
    def choose(cls, device: str = "auto", precision: FloatPrecision = "auto") -> Self:
        check_choice("precision", precision, FloatPrecision)
        chosen = _device(device)
        return cls(chosen, _native_precision(chosen) if precision == "auto" else precision)

    @property
    def is_cuda(self) -> bool:
        return self.device.type == "cuda"

    @property
    def hardware(self) -> str:
        if self.is_cuda:
            return torch.cuda.get_device_name(self.device)
        name = torch.cpu.get_capabilities().get("cpu_name") or platform.machine()
        return f"{name}, {torch.get_num_threads()} threads" if self.device.type == "cpu" else name

    def place(self, module: ModuleT) -> ModuleT:
        return module.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def autocast(self) -> torch.autocast:
        reduced = self.precision != "fp32"
        return torch.autocast(
            self.device.type, DTYPES[self.precision] if reduced else None, reduced
        )

    def wait(self) -> None:
        if self.device.type != "cpu":
            torch.accelerator.synchronize(self.device)

    def send(self, pixels: Tensor) -> Tensor:
        """N×H×W×C bytes or floats as N×C×H×W in [0, 1] on the device, channels-last."""
        sent = pixels.to(self.device, non_blocking=self.is_cuda).permute(0, 3, 1, 2)
        return sent.float() if sent.is_floating_point() else sent / 255


def _device(name: str) -> torch.device:
    if name == "auto":
        found = (kind for kind in ("cuda", "mps") if getattr(torch, kind).is_available())
        return torch.device(next(found, "cpu"))
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        cause = str(error).splitlines()[0].partition(". ")[0]
        raise SodzooError(
            f"cannot use device {name!r}; try {option('device', 'cpu')} ({cause})"
        ) from error


def _native_precision(device: torch.device) -> str:
    """The fastest precision that the hardware has instructions for. Emulation is slower."""
    if device.type == "cuda":
        generation, _ = torch.cuda.get_device_capability(device)
        return "bf16" if generation >= 8 else "fp16" if generation == 7 else "fp32"
    features = torch.cpu.get_capabilities()
    native = device.type == "cpu" and (features.get("avx512_bf16") or features.get("amx_bf16"))
    return "bf16" if native and not is_capped_below_bfloat16() else "fp32"
