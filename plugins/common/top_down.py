import inspect
from typing import Literal

import torch
from torch import Tensor, nn

from sodzoo import Block, Count, Spec, Width, resize_like
from sodzoo.layers import conv_stack


class TopDown(nn.Module):
    """A decoder: from the coarsest level, enlarge, concatenate and convolve (IEAM-Net, eq. 1).

    `refine` is applied to each level before it is enlarged, with the guide if it takes a second
    input. Levels keep their widths unless `width` is given; the coarsest passes unchanged.
    """

    def __init__(
        self,
        levels: list[Spec],
        guide: Spec | None = None,
        *,
        refine: Block | None = None,
        width: Width | None = None,
        convs: Count = 1,
        enlarge: Literal["bilinear", "transposed"] = "bilinear",
        align_corners: bool = False,
    ) -> None:
        super().__init__()
        self.align_corners = align_corners
        guides = [guide] if guide and refine and _takes_two(refine) else []
        self.guided = bool(guides)
        self.refine, self.enlarge, self.merge = nn.ModuleList(), nn.ModuleList(), nn.ModuleList()
        coarse = levels[-1]
        for fine in reversed(levels[:-1]):
            self.refine.append(refine(coarse, *guides) if refine else nn.Identity())
            channels = _output_width(self.refine[-1], [coarse, *guides])
            transposed = enlarge == "transposed"
            self.enlarge.append(
                nn.ConvTranspose2d(channels, channels, 2, 2) if transposed else nn.Identity()
            )
            coarse = Spec(width or fine.channels, fine.stride)
            self.merge.append(conv_stack(channels + fine.channels, coarse.channels, convs))

    def forward(self, levels: list[Tensor], guide: Tensor | None = None) -> list[Tensor]:
        guides = [guide] if self.guided else []
        decoded = [levels[-1]]
        steps = zip(reversed(levels[:-1]), self.refine, self.enlarge, self.merge, strict=True)
        for fine, refine, enlarge, merge in steps:
            coarse = enlarge(refine(decoded[0], *guides))
            coarse = resize_like(coarse, fine, align_corners=self.align_corners)
            decoded.insert(0, merge(torch.cat([coarse, fine], 1)))
        return decoded


def _takes_two(block: Block) -> bool:
    parameters = inspect.signature(block).parameters.values()
    return sum(each.kind < each.KEYWORD_ONLY for each in parameters) > 1


@torch.no_grad()
def _output_width(block: nn.Module, inputs: list[Spec]) -> int:
    """A nested block may change the width, and only running it tells."""
    result = block.eval()(*(torch.zeros(1, spec.channels, 16, 16) for spec in inputs))
    block.train()
    return result.shape[1]
