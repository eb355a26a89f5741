"""How well `finetune` learns in how much time, and how a U-Net does with the same labels.

    python benchmarks/finetuning.py scores SCENE POLYGONS

Each suite trains on the scene's west half, and gives the pooled IoU on its east half.
"""

import argparse
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyogrio
import rasterio
import shapely
from common import SODZOO
from rasterio.enums import Resampling
from rasterio.transform import Affine
from rasterio.windows import Window

import sodzoo
from sodzoo.io.inputs import open_image
from sodzoo.io.shape_files import read_shapes
from sodzoo.tools.bench.timing import run_process

MINUTES = (0.25, 0.5, 0.8)
UNET_MINUTES = (1, 2, 5)
UNET_TILES = (224, 448, 896)  # the scene's own resolution, a half and a quarter
UNET = {
    "net": {
        "encoder": {"block": "timm", "name": "resnet18.a1_in1k"},
        "decoder": {"block": "smp_unet", "from": ["encoder", "image"]},
    },
    "outputs": {
        "saliency": {
            "from": "decoder",
            "head": False,
            "loss": ["bce", {"block": "iou", "pooled": True}],
        }
    },
    "train": {
        "epochs": 1000,
        "windows": 64,
        "optimizer": "adamw",
        "lr": 1e-3,
        "weight_decay": 0.05,
        "schedule": {"kind": "cosine", "warmup": 0.02},
        "average": 0.98,
        "augment": {"scale": [0.85, 1.2], "rotate": 0.7, "colour": 0.2},
        "validate_every": 3,
        "monitor": "pooled_iou",
    },
}
LARGE_SIDE = 30_000


@dataclass(frozen=True)
class Site:
    scene: Path
    polygons: Path
    scratch: Path

    def half(self, which: str) -> Path:
        with rasterio.open(self.scene) as scene:
            (west, south, east, north), crs = scene.bounds, scene.crs
        edge = west if which == "west" else east
        area = shapely.box(edge, south, (west + east) / 2, north)
        return write_polygons(self.scratch / f"{which}.gpkg", np.array([area]), crs)

    def data(self, which: str) -> sodzoo.Dataset:
        return sodzoo.Dataset(images=self.scene, masks=self.polygons, aoi=self.half(which))

    def finetune(self, minutes: float) -> tuple[Path, str]:
        """As a user runs it, so that the time includes starting up."""
        out = Path(tempfile.mkdtemp(dir=self.scratch))
        labels = "--images", self.scene, "--masks", self.polygons, "--aoi", self.half("west")
        seconds, peak = run_process(
            [*SODZOO, "finetune", *map(str, labels), f"--out={out}", f"--max-minutes={minutes}"]
        )
        return out, f"{seconds:.0f} s, {peak:,.0f} MB"

    def score(self, model: Path) -> str:
        scores = sodzoo.evaluate(model, self.data("east"), objects=True)
        return "IoU {pooled_iou:.3f}; {found} found, {missed} missed, {false} false".format(
            **scores
        )


def write_polygons(path: Path, polygons: np.ndarray, crs: rasterio.CRS) -> Path:
    pyogrio.raw.write(
        path, shapely.to_wkb(polygons), [], [], crs=crs.to_wkt(), geometry_type="Unknown"
    )
    return path


def scores(site: Site) -> None:
    model, cost = site.finetune(2)
    maps = site.scratch / "maps"
    sodzoo.predict_files(model, site.scene, maps, vector="gpkg", aoi=site.half("east"))
    outlines = read_shapes(maps / f"{site.scene.stem}.gpkg").polygons
    vertices = np.median(shapely.get_num_coordinates(outlines))
    print(f"- 2 minutes: {cost}, {site.score(model)}; the median polygon has {vertices:g} vertices")


def times(site: Site) -> None:
    for minutes in MINUTES:
        model, cost = site.finetune(minutes)
        print(f"- {minutes} minutes: {cost}, {site.score(model)}")


def unet(site: Site) -> None:
    """smp's U-Net gets our windows, augmentation, loss and averaging, and a choice of scale."""
    sodzoo.add_plugin(Path(__file__).with_name("peer_unet.py"))

    def train(tile: int, minutes: float, **changes: object) -> sodzoo.Run:
        recipe = UNET | {"input": {"size": 224, "tile": tile}, "train": UNET["train"] | changes}
        out = site.scratch / f"{tile}-{minutes}"
        return sodzoo.train(recipe, site.data("west"), out, max_minutes=minutes)

    validated = {tile: train(tile, 1).scores["pooled_iou"] for tile in UNET_TILES}
    print("- Validation after a minute, by tile:", {k: round(v, 3) for k, v in validated.items()})
    snapshots = {"name": "snapshots", "minutes": UNET_MINUTES}
    run = train(max(validated, key=validated.get), 10, callbacks=[snapshots])
    for minutes in UNET_MINUTES:
        print(f"- U-Net, {minutes} minutes: {site.score(run.folder / f'after-{minutes:g}')}")
    print(f"- U-Net, 10 minutes: {site.score(run.best)}; its last weights: {site.score(run.last)}")


def resolutions(site: Site) -> None:
    for zoom in (0.5, 2):
        resampled = Site(resample(site.scene, zoom, site.scratch), site.polygons, site.scratch)
        model, cost = resampled.finetune(2)
        print(f"- At {zoom}× the resolution: {cost}, {resampled.score(model)}")
        print(f"  That model on the scene as it was: {site.score(model)}")


def resample(scene: Path, zoom: float, folder: Path) -> Path:
    with rasterio.open(scene) as source:
        height, width = round(source.height * zoom), round(source.width * zoom)
        pixels = source.read(out_shape=(source.count, height, width), resampling=Resampling.cubic)
        place = {
            "width": width,
            "height": height,
            "transform": source.transform * Affine.scale(1 / zoom),
        }
        with rasterio.open(path := folder / f"{zoom}.tif", "w", **source.profile | place) as copy:
            copy.write(pixels)
    return path


def large(site: Site) -> None:
    """The scene and its polygons, repeated. Its halves are alike, so only the cost is given."""
    with rasterio.open(site.scene) as source:
        pixels, profile = source.read(), source.profile
        transform, crs = source.transform, source.crs
    outlines = read_shapes(site.polygons).on(open_image(site.scene)).polygons
    profile |= {
        "width": LARGE_SIDE,
        "height": LARGE_SIDE,
        "bigtiff": "YES",
        "num_threads": "ALL_CPUS",
    }
    copies = []
    with rasterio.open(path := site.scratch / "large.tif", "w", **profile) as scene:
        for top in range(0, LARGE_SIDE, pixels.shape[1]):
            for left in range(0, LARGE_SIDE, pixels.shape[2]):
                part = pixels[:, : LARGE_SIDE - top, : LARGE_SIDE - left]
                scene.write(part, window=Window(left, top, part.shape[2], part.shape[1]))
                place = transform * Affine.translation(left, top)
                copies.append(
                    shapely.transform(outlines, lambda *xy, at=place: at * xy, interleaved=False)
                )
    polygons = write_polygons(site.scratch / "large.gpkg", np.concatenate(copies), crs)
    out = site.scratch / "large"
    seconds, peak = run_process(
        [
            *SODZOO,
            "finetune",
            f"--images={path}",
            f"--masks={polygons}",
            f"--out={out}",
            "--max-minutes=2",
        ]
    )
    print(
        f"- {LARGE_SIDE:,} pixels a side, {sum(map(len, copies)):,} polygons: "
        f"{seconds:.0f} s, {peak:,.0f} MB"
    )


if __name__ == "__main__":
    suites = {suite.__name__: suite for suite in (scores, times, unet, resolutions, large)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=suites)
    parser.add_argument("scene", type=Path)
    parser.add_argument("polygons", type=Path)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        suites[given.suite](Site(given.scene, given.polygons, Path(scratch)))
