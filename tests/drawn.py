"""A generated village, and its houses as people would save them."""

import json

import numpy as np
import pyogrio
import shapely
from pyproj import Transformer
from rasters import UTM, save_scene


def village(path, side=256, house=12, step=32):
    """Bright squares on dark noise. Returns their boxes in pixels, and their mask."""
    corners = range(10, side - house, step)
    boxes = np.array([shapely.box(x, y, x + house, y + house) for y in corners for x in corners])
    mask = np.zeros((side, side), bool)
    for left, top, right, bottom in shapely.bounds(boxes).astype(int):
        mask[top:bottom, left:right] = True
    noise = np.random.default_rng(0).integers(20, 70, (side, side, 3), np.uint8)
    save_scene(path, noise + 150 * mask[..., None].astype(np.uint8), roles=["red", "green", "blue"])
    return boxes, mask


def on_the_ground(outlines, crs=UTM["crs"]):
    placed = shapely.transform(outlines, lambda x, y: UTM["transform"] * (x, y), interleaved=False)
    convert = Transformer.from_crs(UTM["crs"], crs, always_xy=True).transform
    return shapely.transform(placed, convert, interleaved=False)


def save_polygons(path, outlines, crs=UTM["crs"], layer=None, **fields):
    """Outlines in the pixels of `save_scene`'s scenes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    geometries = shapely.to_wkb(on_the_ground(np.array(outlines), crs))
    columns = [
        np.array(values, object if isinstance(values[0], str) else None)
        for values in fields.values()
    ]
    pyogrio.raw.write(
        path, geometries, columns, [*fields], crs=crs, layer=layer, geometry_type="Unknown"
    )
    return path


def geojson(outlines):
    features = [
        {"type": "Feature", "properties": {}, "geometry": each and shapely.geometry.mapping(each)}
        for each in outlines
    ]
    return json.dumps({"type": "FeatureCollection", "features": features})
