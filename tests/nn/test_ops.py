import pytest
import torch
import torch.nn.functional as F

from sodzoo import sobel
from sodzoo.nn.ops import resize_logits


@pytest.mark.parametrize("align_corners", [False, True])
@pytest.mark.parametrize("shape", [(1, 1), (5, 7), (12, 3), (40, 50)])
def test_logits_are_resized_as_torch_does_and_with_its_gradient(shape, align_corners):
    logits, image = torch.randn(3, 1, *shape, requires_grad=True), torch.randn(3, 1, 24, 20)
    ours = resize_logits(logits, image, align_corners=align_corners)
    theirs = F.interpolate(logits, (24, 20), mode="bilinear", align_corners=align_corners)
    torch.testing.assert_close(ours, theirs)
    gradients = [torch.autograd.grad(each, logits, image) for each in (ours, theirs)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_sobel_compiles_for_channels_last_maps():
    x = torch.randn(2, 8, 6, 6).contiguous(memory_format=torch.channels_last).requires_grad_()
    gradients = [torch.autograd.grad(each(x).sum(), x) for each in (torch.compile(sobel), sobel)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)
