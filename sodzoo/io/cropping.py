"""Where a window of a raster lies."""

from typing import Any

from rasterio.control import GroundControlPoint
from rasterio.rpc import RPC
from rasterio.transform import Affine

from sodzoo.io.arrays import Window, sides_of, whole
from sodzoo.io.georeference import Georeference


def cropped(place: Georeference, window: Window) -> Georeference:
    if window == whole(place.size):
        return place
    top, left = window[0].start, window[1].start

    def shifted(setting: Any) -> Any:
        if isinstance(setting, Affine):
            return setting * Affine.translation(left, top)
        if isinstance(setting, RPC):
            offsets = {"line_off": setting.line_off - top, "samp_off": setting.samp_off - left}
            return RPC(**setting.to_dict() | offsets)
        if isinstance(setting, list):
            return [GroundControlPoint(p.row - top, p.col - left, p.x, p.y, p.z) for p in setting]
        return setting

    profile = {name: shifted(setting) for name, setting in place.profile.items()}
    return Georeference(shifted(place.transform), place.crs, sides_of(window), profile)
