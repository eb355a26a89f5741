from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from torch import Tensor

from sodzoo import Backbone, Count, ImageSpec, Pretrained, read_weights

from .timm_arguments import TimmArguments


class Timm(Backbone):
    """Any timm model with feature maps, with its own input normalisation.

    `levels` keeps at most that many maps, from the finest. `taps` picks timm's stages or
    transformer blocks by index. `drop_path` is the rate of stochastic depth in training.
    `args` go to timm's constructor, as in `{output_stride: 16}`.
    """

    def __init__(
        self,
        image: ImageSpec,
        *,
        name: Annotated[str, Field(examples=["resnet18"])],
        pretrained: Pretrained = True,
        levels: Count | None = None,
        taps: list[int] | None = None,
        drop_path: Annotated[float, Field(ge=0, lt=1)] = 0.0,
        args: TimmArguments | None = None,
    ) -> None:
        config = _pretrained_config(name)
        super().__init__(config.mean, config.std)
        self.name, self.pretrained, self.levels = name, pretrained, levels
        self.fixed_size = config.fixed_input_size
        self.settings: dict[str, Any] = {**(args or {}), "in_chans": image.channels}
        if taps:
            self.settings["out_indices"] = tuple(taps)
        if drop_path:
            self.settings["drop_path_rate"] = drop_path
        if self.fixed_size:
            self.settings["img_size"] = image.size
        self.model = self._create()
        # Asked of the model, since a shape such as 96×96×96 cannot tell.
        self.channels_last = getattr(self.model, "output_fmt", "NCHW") == "NHWC"
        if self.fixed_size:
            # Pixels past the last whole patch would be dropped, which shifts the map.
            self.size_multiple = self.model.feature_info.reduction()[0]

    def features(self, normalised: Tensor) -> list[Tensor]:
        maps = self.model(normalised)[: self.levels]
        return [x.permute(0, 3, 1, 2) if self.channels_last else x for x in maps]

    def load_pretrained(self) -> None:
        if self.pretrained is False:
            return
        overlay = {}
        if isinstance(self.pretrained, Path):
            overlay = {"state_dict": read_weights(self.pretrained), "custom_load": False}
        donor = self._create(pretrained=True, pretrained_cfg_overlay=overlay)
        self.model.load_state_dict(donor.state_dict())

    def _create(self, **loading: Any) -> Any:
        import timm

        return timm.create_model(self.name, features_only=True, **self.settings, **loading)


def _pretrained_config(name: str) -> Any:
    import timm  # here, since it takes seconds

    # Only names that timm itself registers: `hf-hub:` would let a recipe fetch a stranger's files.
    if not timm.is_model(name):
        nearest = get_close_matches(name.partition(".")[0], timm.list_models(), n=1)
        hint = f"did you mean {nearest[0]!r}?" if nearest else "see timm.list_models()"
        raise ValueError(f"unknown model {name!r}; {hint}")
    return timm.models.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
