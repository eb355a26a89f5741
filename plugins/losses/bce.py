import torch.nn.functional as F
from torch import Tensor, nn


class BCE(nn.Module):
    """Binary cross-entropy, averaged over pixels (IEAM-Net, eq. 17)."""

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(logits, target)
