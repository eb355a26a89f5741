"""Faster gradients for depthwise convolutions on a CPU.

oneDNN has no bfloat16 channels-last kernel for the input gradient of a strided depthwise
convolution, or for the weight gradient of one wider than 3. Its fallbacks take a third of a
MobileNet's training step. Both gradients can be put as convolutions that it does have kernels for.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def speed_up_depthwise(network: nn.Module) -> None:
    """Change how gradients are computed, in place. Weights and results stay as they are."""
    for name, conv in list(network.named_modules()):
        if type(conv) is nn.Conv2d and _is_slow(conv):
            network.set_submodule(name, _DepthwiseConv2d(conv))


def _is_slow(conv: nn.Conv2d) -> bool:
    depthwise = 1 < conv.groups == conv.in_channels == conv.out_channels
    plain = conv.dilation == (1, 1) and conv.padding_mode == "zeros"
    awkward = conv.stride != (1, 1) or max(conv.kernel_size) > 3
    return depthwise and plain and awkward and not isinstance(conv.padding, str)


class _DepthwiseConv2d(nn.Conv2d):
    def __init__(self, conv: Any) -> None:
        shape = conv.groups, conv.groups, conv.kernel_size, conv.stride, conv.padding
        super().__init__(*shape, groups=conv.groups, device="meta")
        self.weight, self.bias = conv.weight, conv.bias

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and torch.is_autocast_enabled("cpu")):
            return super().forward(x)
        dtype = torch.get_autocast_dtype("cpu")
        y = Depthwise.apply(x.to(dtype), self.weight.to(dtype), self.stride, self.padding)
        return y if self.bias is None else y + self.bias.to(dtype).view(-1, 1, 1)


class Depthwise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: Any, padding: Any) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.stride, ctx.padding = stride, padding
        return F.conv2d(x, weight, None, stride, padding, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, Tensor, None, None]:
        x, weight = ctx.saved_tensors
        settings = grad, x, weight, ctx.stride, ctx.padding
        return _input_gradient(*settings), _weight_gradient(*settings), None, None


def _input_gradient(grad: Tensor, x: Tensor, weight: Tensor, stride: Any, padding: Any) -> Tensor:
    """A strided convolution is an unstrided one with outputs dropped, whose gradients are 0."""
    if stride != (1, 1):
        sides = [x.shape[2 + i] + 2 * padding[i] - weight.shape[2 + i] + 1 for i in range(2)]
        spread = grad.new_zeros(len(x), *sides, len(weight)).permute(0, 3, 1, 2)
        spread[:, :, :: stride[0], :: stride[1]] = grad
        grad = spread
    return _builtin(grad, x, weight, (1, 1), padding, of=0)


def _weight_gradient(grad: Tensor, x: Tensor, weight: Tensor, stride: Any, padding: Any) -> Tensor:
    """Each image's channel, convolved with its own output gradient, then summed over images."""
    batch, channels = x.shape[:2]
    rows, columns = weight.shape[2:]
    if max(rows, columns) <= 3:
        return _builtin(grad, x, weight, stride, padding, of=1)
    planes = x.permute(2, 3, 0, 1).reshape(1, *x.shape[2:], -1).permute(0, 3, 1, 2)
    kernels = grad.reshape(-1, 1, *grad.shape[2:])
    each = F.conv2d(planes, kernels, None, 1, padding, stride, batch * channels)
    return each[0, :, :rows, :columns].reshape(batch, *weight.shape).sum(0)


def _builtin(grad: Tensor, x: Tensor, weight: Tensor, stride: Any, padding: Any, of: int) -> Tensor:
    wanted = [index == of for index in range(3)]
    return torch.ops.aten.convolution_backward(
        grad, x, weight, None, stride, padding, (1, 1), False, (0, 0), len(weight), wanted
    )[of]
