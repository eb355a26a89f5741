import shutil
import unicodedata
from pathlib import PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import photo, save, shape

from sodzoo import Dataset, SodzooError
from sodzoo.data.dataset import fingerprint
from sodzoo.data.pairing import match


def make(root, *names):
    for name in names:
        save(root / name, photo(8, 8))
    return root


def listing(*names):
    return {PurePosixPath(name): name for name in names}


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("images", "masks"),
    [
        ("{}-images", "{}-labels"),
        ("{}/image", "{}/GT"),
        ("Image-{}", "GT-{}"),
        ("images/{}", "masks/{}"),
        ("My images 2/{}/Imgs", "My images 2/{}/ground truth"),
        ("{}set/images", "{}set/gt"),
    ],
)
def test_usual_layouts(tmp_path, images, masks, zipped):
    root = tmp_path / "données 遥感"
    for split, stem in [("train", "a"), ("test", "b")]:
        make(root, f"{images.format(split)}/{stem}.jpg")
        save(root / masks.format(split) / f"{stem}.png", shape())
        for litter in [".DS_Store", "._a.jpg", "Thumbs.db", "__MACOSX/a.jpg"]:
            (path := root / images.format(split) / litter).parent.mkdir(exist_ok=True)
            path.write_text("litter")
    dataset = Dataset(shutil.make_archive(tmp_path / "z", "zip", root) if zipped else root)
    (trained,), _ = dataset.training_pairs()
    (tested,) = dataset.scoring_pairs("test")
    assert (trained.image.name, tested.mask.name) == ("a.jpg", "b.png")
    assert (tested.read_truth().mask == shape()).all()


def test_validation_is_a_tenth_chosen_by_name_alone(tmp_path):
    names = [f"{role}/{n}.png" for n in range(20) for role in ("images", "masks")]
    train, validation = Dataset(make(tmp_path, *names)).training_pairs()
    assert [pair.name.stem for pair in validation] == ["8", "9"]  # as in every release
    assert len(train) == 18
    assert not set(train) & set(validation)
    assert Dataset(tmp_path).scoring_pairs("val") == validation


def test_a_validation_folder_is_used_as_it_is(tmp_path):
    make(tmp_path, *(f"{s}/{r}/{s}.png" for s in ("train", "val") for r in ("images", "masks")))
    train, validation = Dataset(tmp_path).training_pairs()
    assert [pair.name.stem for pair in train + validation] == ["train", "val"]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["x/a.jpg", "y/a.png"], "images=..., masks="),
        (["images/a.jpg", "masks/a.png", "labels/a.png"], "could all hold masks.*masks="),
        (["test-images/a.jpg", "test-labels/a.png"], "has no train images"),
        (["images/a.jpg", "images/b.jpg", "masks/a.png"], r"no mask for .*b\.jpg"),
        (["images/a.jpg", "masks/a.png", "masks/b.png"], r"no image for .*b\.png"),
        (["images/a.jpg", "images/a.png", "masks/a.png"], "have the same name"),
        (["images/a.jpg", "masks/a_mask.png", "masks/a_edge.png"], "more than one mask"),
        (
            ["images/a.jpg", "masks/a.png", "images/test_site/b.jpg", "masks/test_site/b.png"],
            "and some not",
        ),
        (
            [*(f"images/{n}.jpg" for n in "abc"), "masks/a.png", "masks/b.png", "masks/c_edge.png"],
            r"no mask for .*c\.jpg",
        ),
        (["images/a.jpg", "masks/a_2.png"], r"no mask for .*a\.jpg"),
    ],
)
def test_an_unclear_dataset_says_why(tmp_path, names, message):
    with pytest.raises(SodzooError, match=message):
        Dataset(make(tmp_path, *names)).training_pairs()


@pytest.mark.parametrize(
    "pairs",
    [
        {"A.JPG": "a.png"},
        {"a.jpg": "a_mask.png", "a_b.jpg": "a_b_mask.png", "c.jpg": "c.png"},
        {"1_sat.jpg": "1_mask.png", "10_sat.jpg": "10_mask.png"},
        {"café 港.jpg": unicodedata.normalize("NFD", "café 港.png")},
        {"x/a.v1.jpg": "x/a.v1_U2Net.png", "y/a.v1.jpg": "y/a.v1_U2Net.png"},
    ],
)
def test_pairs_are_made_by_name(pairs):
    found = match(listing(*pairs), listing(*reversed(pairs.values())), "mask")
    assert {str(name): file for name, file in found.items()} == pairs


@given(
    st.lists(st.text("ab1_-", min_size=1, max_size=5), min_size=2, max_size=8, unique=True),
    st.sampled_from(["", "_mask", "-GT", "_Method_v2"]),
)
def test_any_names_pair_rightly_and_a_missing_one_is_noticed(stems, tag):
    images, masks = listing(*(f"{s}.jpg" for s in stems)), [f"{s}{tag}.png" for s in stems]
    assert list(match(images, listing(*sorted(masks)), "mask").values()) == masks
    with pytest.raises(SodzooError, match="no mask for"):
        match(images, listing(*masks[1:]), "mask")


@pytest.mark.parametrize(
    ("names", "pairs"),
    [
        (["train/a_jpg.rf.1.jpg", "train/a_jpg.rf.1_mask.png", "test/b.jpg", "test/b_mask.png"], 1),
        (["JPEGImages/a.jpg", "SegmentationClass/a.png", "SegmentationObject/a.png"], 1),
        ([f"Tile {n}/{role}/a.png" for n in (1, 2) for role in ("images", "masks")], 2),
        ([f"{n}/{role}/train/a.png" for n in "xy" for role in ("images", "masks")], 2),
        (["train/images/a.jpg", "train/lables/a.png"], 1),
    ],
    ids=["Roboflow", "VOC", "one folder for each tile", "and splits in it", "GSANet"],
)
def test_other_tools_layouts(tmp_path, names, pairs):
    found, _ = Dataset(make(tmp_path, *names)).training_pairs(validation=False)
    assert len(found) == pairs
    assert all("Object" not in str(p.mask) and p.mask != p.image for p in found)
    assert all(
        p.mask.relative_to(tmp_path).parts[0] == p.image.relative_to(tmp_path).parts[0]
        or "JPEG" in str(p.image)
        for p in found
    )


def test_datasets_used_together_keep_their_own_validation_images(tmp_path):
    names = [f"{role}/{n}.png" for n in range(20) for role in ("images", "masks")]
    train, held = Dataset.of([make(tmp_path / x, *names) for x in "ab"]).training_pairs()
    assert [str(pair.name) for pair in held] == ["a/8.png", "a/9.png", "b/8.png", "b/9.png"]
    assert len(train) == 36
    assert Dataset.of([tmp_path / "a", tmp_path / "b"]).shows_training_images(
        "test", fingerprint(train)
    )
