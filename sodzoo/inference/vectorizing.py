"""Polygons from saved maps."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path, PurePosixPath
from typing import cast, get_args

from sodzoo.inference.output_files import require_fit_for
from sodzoo.inference.output_names import name_results
from sodzoo.inference.polygon_options import PolygonOptions, require_vector_extra
from sodzoo.inference.publishing import publishing, require_replaceable
from sodzoo.inference.report import PredictionReport, tell_skipped
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing, list_images
from sodzoo.io.maps import MapReader
from sodzoo.io.records import NO_TRAITS, read_record, unsealed_record
from sodzoo.io.urls import Url
from sodzoo.utils.choices import VectorFormat, check_choice
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, naming
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option

OTHER_FORMATS = {".shp", ".json", ".kml", ".kmz", ".gml", ".fgb", ".csv", ".dxf", ".tif", ".png"}


def vectorize(
    maps: PathLike,
    out: PathLike,
    *,
    threshold: float = 0.5,
    vector: VectorFormat | None = None,
    min_area: float | None = None,
    simplify: float | None = None,
    boxes: bool = False,
    split: bool | None = None,
    overwrite: bool = False,
) -> PredictionReport:
    """Write the objects of saved maps as polygons, as `predict_files` would have.

    Args:
        maps: A map or mask of any size, or a folder or zip of them.
        out: A `.gpkg` or `.geojson` file for one map, or a folder for a file from each.
        threshold: The probability at which to cut the maps.
        vector: The format of the files in a folder: `gpkg`, the default, or `geojson`.
        min_area: Leave out smaller polygons. In m², or in pixels for plain images. By default,
            only specks; 0 keeps every speck and hole.
        simplify: How far an outline may move, in pixels. By default, one of the network's.
        boxes: Give oriented boxes with their length, width and heading, in place of outlines.
        split: Cut objects where the map dips. By default, if the model learnt to dip there.
        overwrite: Replace any file in a result's place. By default, only an untouched result of
            the same map is replaced.

    Returns:
        The files that were `written`, the maps that `failed`, and the count of `objects`.

    Example:
        >>> saved = sodzoo.predict_files(None, "photo.jpg", "maps").written[0]
        >>> count = sodzoo.vectorize(saved, "objects.gpkg", threshold=0.7).objects
    """
    options = PolygonOptions(threshold, min_area, simplify, boxes, split)
    require_vector_extra()
    files = _find_maps(maps)
    paths = _targets(files, Path(out), vector)
    if not overwrite:
        require_replaceable((paths[name], file) for name, file in files.items())
    report, skipped = PredictionReport(), {}
    for name, file in tracked(files.items(), "vectorizing"):
        try:
            with blaming(file):
                report.objects_by_file[paths[name]] = _write(file, paths[name], options, overwrite)
        except SodzooError as error:
            if file == Path(maps):
                raise
            skipped[name] = str(naming(file, error))
    tell_skipped(skipped.items(), files)
    report.written, report.failed = list(report.objects_by_file), list(skipped.values())
    return report


def _find_maps(maps: PathLike) -> Listing:
    if url := Url.of(maps):
        raise SodzooError(f"{url} is not a saved map; download it first")
    if (path := Path(maps)).is_file() and path.suffix.lower() != ".zip":
        return {PurePosixPath(path.stem): path}
    if not (found := list_images(path)):
        raise SodzooError(f"there are no maps in {path}")
    return cast(Listing, name_results(found.items()))


def _targets(
    files: Listing, out: Path, vector: VectorFormat | None
) -> Mapping[PurePosixPath, Path]:
    if vector:
        check_choice("vector format", vector, VectorFormat)
    suffix = "" if out.is_dir() else out.suffix.lower()
    if suffix in OTHER_FORMATS or (out.is_file() and suffix[1:] not in get_args(VectorFormat)):
        raise SodzooError(
            f"{option('out', str(out))} should end in .gpkg or .geojson, or be a folder"
        )
    if suffix[1:] not in get_args(VectorFormat):
        return {name: out / f"{name}.{vector or 'gpkg'}" for name in files}
    if vector and suffix != f".{vector}":
        raise SodzooError(f"{option('out', str(out))} does not fit {option('vector', vector)}")
    if len(files) > 1:
        raise SodzooError(
            f"{len(files)} maps give a file each, so {option('out')} must be a folder"
        )
    return dict.fromkeys(files, out)


def _write(file: File, path: Path, options: PolygonOptions, overwrite: bool) -> int:
    from sodzoo.inference.polygon_features import Vectorizer
    from sodzoo.inference.polygons import BLOCK
    from sodzoo.io.geotiff import bounded_cache

    model, traits = (made_by := read_record(file)) or ("unknown", NO_TRAITS)
    with closing(open_image(file)) as image, bounded_cache(image, BLOCK):
        require_fit_for(path.suffix[1:].lower(), image.georeference, "a GeoPackage")
        saved = MapReader(image, may_be_mask=not made_by)
        saved.require_grey()
        vectorizer = Vectorizer(image.size, image.georeference, traits, options)
        with publishing([path], file, overwrite=overwrite) as drafts:
            return vectorizer.write(
                drafts[path],
                lambda window: saved.read(window).saliency,
                unsealed_record(model, file),
            )
