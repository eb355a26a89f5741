import io

import pytest
import timm
import torch
from loopback import Repository
from safetensors.torch import save_file
from sodzoo.plugins.backbones import Timm, UniFormer
from support import TINY
from torch.testing import assert_close

import sodzoo
from sodzoo import ImageSpec, SodzooError


def test_swin_at_384_has_its_channels_first():
    backbone = Timm(ImageSpec(size=384), name="swin_tiny_patch4_window7_224").eval()
    image = torch.rand(1, 3, 384, 384)
    with torch.no_grad():
        theirs = backbone.model((image - backbone.mean) / backbone.std)[0]
        assert theirs.shape[1:] == (96, 96, 96)
        assert_close(backbone(image)[0], theirs.permute(0, 3, 1, 2))


@pytest.mark.parametrize(
    ("name", "mean"), [("resnet18", [0.485, 0.456, 0.406]), ("vit_tiny_patch16_224", [0.5] * 3)]
)
def test_each_backbone_has_its_own_normalisation(name, mean):
    assert Timm(ImageSpec(size=32), name=name).mean.flatten().tolist() == pytest.approx(mean)


@pytest.mark.parametrize("name", ["vit_tiny_patch16_224", "vit_small_patch14_dinov2"])
def test_one_stride_becomes_a_pyramid_and_trains(name, scenes, tmp_path):
    overrides = {
        "net.backbone": {"block": "timm", "name": name, "pretrained": False},
        "net.levels": {"block": "pyramid", "after": "backbone", "width": 8},
        "input.size": 112,
        "train.epochs": 1,
    }
    network = sodzoo.load(sodzoo.train(TINY, scenes, tmp_path, overrides=overrides)).network.cpu()
    pyramids = network.pyramids(torch.rand(1, 3, 112, 112), ["backbone", "levels"])
    side = pyramids["backbone"][0].shape[-1]
    assert [x.shape[-1] for x in pyramids["levels"]] == [4 * side, 2 * side, side, 4]


def test_a_size_that_splits_patches_is_refused():
    with pytest.raises(SodzooError, match=r"input.size: 32 .* multiples of 14, such as 42"):
        sodzoo.build(TINY, {"net.backbone": {"block": "timm", "name": "vit_small_patch14_dinov2"}})


@pytest.mark.parametrize("recipe", ["ieam", "gsanet", "lite"])
@pytest.mark.parametrize("name", ["convnext_atto", "test_resnet"])
def test_every_recipe_takes_four_or_five_levels(recipe, name):
    network = sodzoo.build(
        recipe, {"net.backbone": {"block": "timm", "name": name}, "input.size": 64}
    )
    assert network.eval()(torch.rand(1, 3, 64, 96)).shape == (1, 1, 64, 96)


def test_timm_weights_come_from_a_file_and_only_when_asked(tmp_path):
    donor = timm.create_model("test_resnet")
    save_file(donor.state_dict(), file := tmp_path / "weights.safetensors")
    changes = {"net.backbone": {"block": "timm", "name": "test_resnet", "pretrained": str(file)}}
    for asked in (True, False):
        model = sodzoo.build(TINY, changes, pretrained=asked).backbones()["backbone"].model
        assert torch.equal(model.conv1[0].weight, donor.conv1[0].weight) == asked


def test_missing_weights_are_never_a_silent_random_start(scenes, tmp_path):
    backbone = {"block": "timm", "name": "test_resnet", "pretrained": "nowhere.pth"}
    with pytest.raises(SodzooError, match=r"(?s)nowhere.pth.*'net.backbone.pretrained': False"):
        sodzoo.train(TINY, scenes, tmp_path / "run", overrides={"net.backbone": backbone})
    assert not (tmp_path / "run").exists()


def test_a_recipe_cannot_name_a_remote_model():
    with pytest.raises(SodzooError, match="unknown model 'hf-hub:"):
        sodzoo.build(TINY, {"net.backbone": {"block": "timm", "name": "hf-hub:someone/resnet18"}})


def test_an_imagenet_file_without_gains_fills_uniformer_with_ones(tmp_path):
    plain = UniFormer(ImageSpec(), size="small").eval()
    head = {"head.weight": torch.zeros(1000, 512), "norm.weight": torch.ones(512)}
    torch.save({"model": plain.state_dict() | head}, file := tmp_path / "in1k.pth")
    scaled = UniFormer(ImageSpec(), size="small", layer_scale=True, pretrained=file).eval()
    scaled.load_pretrained()
    image = torch.rand(1, 3, 64, 64)
    assert_close(scaled(image), plain(image))


def test_uniformer_takes_its_weights_from_the_hub_by_default(hub):
    donor = UniFormer(ImageSpec(), size="small")
    torch.save(donor.state_dict(), content := io.BytesIO())
    repository = hub.repositories["Sense-X/uniformer_image"] = Repository(private=False)
    repository.commit({"uniformer_small_in1k.pth": content.getvalue()})
    network = sodzoo.build(
        "gsanet", {"net.backbone.size": "small", "input.size": 64}, pretrained=True
    )
    assert_close(network.backbones()["backbone"].state_dict(), donor.state_dict())


def test_timm_takes_its_own_arguments_and_still_loads_weights(tmp_path):
    donor = timm.create_model("test_resnet")
    save_file(donor.state_dict(), file := tmp_path / "weights.safetensors")
    node = {"block": "timm", "name": "test_resnet", "pretrained": str(file)}
    changes = {"net.backbone": node, "net.backbone.args.output_stride": 8}
    backbone = sodzoo.build(TINY, changes, pretrained=True).backbones()["backbone"]
    assert [x.shape[-1] for x in backbone(torch.rand(2, 3, 32, 32))] == [16, 8, 4, 4, 4]
    assert torch.equal(backbone.model.conv1[0].weight, donor.conv1[0].weight)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"checkpoint_path": "weights"}, "about loading"),
        ({"pretrained": True}, "about loading"),
        ({"pretrained_cfg_overlay": {"file": "weights"}}, "about loading"),
        ({"cache_dir": "folder"}, "about loading"),
        ({"stem_type": ["folder/file"]}, "one word"),
        ({"block_args": {"file": "weights"}}, "one word"),
        ({"in_chans": 4}, "comes from input.channels"),
    ],
)
def test_timms_arguments_cannot_name_a_file(args, message):
    with pytest.raises(SodzooError, match=f"net.backbone.args: .*{message}"):
        sodzoo.build(TINY, {"net.backbone": {"block": "timm", "name": "test_resnet", "args": args}})
