import json

import pyogrio
import shapely


def read_features(path):
    """The outlines, and each field's values."""
    about, _, outlines, columns = pyogrio.raw.read(path)
    return shapely.from_wkb(outlines), dict(zip(about["fields"], columns, strict=True))


def add_point_layer(path, name):
    points = shapely.to_wkb(shapely.points([[0, 0]]))
    pyogrio.raw.write(path, points, [], [], layer=name, geometry_type="Point", crs="EPSG:4326")


def save_area(path, *polygons, crs="EPSG:32633"):
    features = [{"type": "Feature", "geometry": each.__geo_interface__} for each in polygons]
    named = {"crs": {"type": "name", "properties": {"name": crs}}} if crs else {}
    path.write_text(json.dumps({"type": "FeatureCollection", **named, "features": features}))
    return path
