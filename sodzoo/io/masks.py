"""What the masks of a set mean. It is decided once for all of them; docs/files.md has the rules."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

import cv2
import numpy as np

from sodzoo.io.arrays import Mask, Values, Window, blocks, both, whole
from sodzoo.io.inputs import may_be_raster
from sodzoo.io.labels import FEW, Labels, mask_header, read_labels
from sodzoo.io.listing import File
from sodzoo.io.truth import Truth
from sodzoo.utils.errors import SodzooError, returning_errors, some
from sodzoo.utils.spelling import option
from sodzoo.utils.threads import map_ahead

Classes = str | int | Sequence[str | int]

SURVEYED = 16  # masks with an object in them; the rest are checked against those as they are read
WHITE = 255


@dataclass(frozen=True)
class _Look:
    """What one mask tells of its set."""

    classes: list[str]
    level: float  # the brightness of its objects, or 0 if it has none
    has_background: bool  # apart from nodata
    hides_white: bool  # its nodata value is one that shapes are drawn in


@dataclass(frozen=True)
class MaskEncoding:
    foreground: tuple[str, ...] = ()  # the classes that the user named: values or #rrggbb
    ignore: tuple[str, ...] = ()
    found: str | None = None  # otherwise, the one class that the masks hold
    brightness: float = WHITE  # of that class; soft and lossy edges are cut at half of it
    nodata: Literal["unlabelled", "background", "a class"] = "unlabelled"  # as files declare it

    @staticmethod
    def of(files: Iterable[File], foreground: Classes = (), ignore: Classes = ()) -> "MaskEncoding":
        asked, files = MaskEncoding(class_names(foreground), class_names(ignore)), list(files)
        looks, problem = asked._survey(files)
        if not any(look.level for look in looks) and any(look.hides_white for look in looks):
            # GIS tools often declare 255 to be nodata in masks of 0 and 255.
            asked = replace(asked, nodata="a class")
            looks, problem = asked._survey(files)
        return asked._decided(looks, problem)

    def _survey(self, files: list[File]) -> tuple[list[_Look], SodzooError | None]:
        """Masks from all over the set. A bad one is reported where it is read in earnest."""
        step = 1 + len(files) // SURVEYED
        spread = (
            part for start in range(step) for file in files[start::step] for part in _parts(file)
        )
        looks, problem, with_objects = [], None, 0
        with closing(map_ahead(returning_errors(self._look), spread)) as results:
            for look in results:
                if isinstance(look, SodzooError):
                    problem = look
                    continue
                looks.append(look)
                if (with_objects := with_objects + (look.level > 0)) == SURVEYED:
                    break
        return looks, problem

    def _look(self, part: tuple[File, Window | None]) -> _Look:
        labels, _ = self._labels(*part)
        classes: list[str] = []
        if self.foreground:
            level = float(_holds(labels, self.foreground).any())
        else:
            classes, level = _classes_in(labels)
        others = ~_holds(labels, self.foreground) if self.foreground else labels.codes == 0
        background = others if labels.has_data is None else others & labels.has_data
        return _Look(classes, level, bool(background.any()), labels.hides_white)

    def _decided(self, looks: list[_Look], problem: SodzooError | None) -> "MaskEncoding":
        level = max((look.level for look in looks), default=0)
        if self.foreground and not level:
            # Classes that no mask holds would give empty targets and fine scores.
            raise problem or SodzooError(
                f"no mask holds the class {some(self.foreground)}; check {option('foreground')}"
            )
        if len(classes := {name for look in looks for name in look.classes}) > 1:
            raise _several("the masks hold", classes)
        # Objects may have been burnt into a file of nodata.
        nodata = self.nodata if any(look.has_background for look in looks) else "background"
        exact = [look.level for look in looks if look.classes]
        brightness = WHITE if self.foreground else max(exact, default=level) or WHITE
        return replace(self, found=min(classes, default=None), brightness=brightness, nodata=nodata)

    @property
    def is_plain(self) -> bool:
        """White on black, which needs no word of how it was read."""
        return self.brightness == WHITE and self.nodata != "a class"

    def read(self, file: File, window: Window | None = None) -> Truth:
        """Only a raster can be read by `window`."""
        labels, valid = self._labels(file, window)
        if self.foreground:
            mask = _holds(labels, self.foreground)
        else:
            if len(classes := {*_classes_in(labels)[0], *filter(None, [self.found])}) > 1:
                raise _several(f"{file} and the other masks hold", classes)
            bright = _brightness(labels.values)
            if labels.is_lossy and self.brightness < FEW:  # the noise is as strong as the shape
                bright = cv2.medianBlur(bright, 5)
            mask = bright > (128 if self.brightness == WHITE else self.brightness / 2)
        if self.nodata == "unlabelled":
            valid = both(valid, labels.has_data)
        return Truth(mask, valid, labels.georeference)

    def __str__(self) -> str:
        shape = some(self.foreground) or self.found or f"anything over half of {self.brightness:g}"
        ignored = f", and {some(self.ignore)} is unlabelled" if self.ignore else ""
        return f"{shape} is foreground{ignored}"

    def _labels(self, file: File, window: Window | None) -> tuple[Labels, Mask | None]:
        """Its labels with 0 for all that is ignored or nodata, and where nothing is ignored."""
        named = self.foreground + self.ignore
        by_colour = any(text.startswith("#") for text in named)
        labels = read_labels(
            file, "colours" if by_colour else "indices" if named else "either", window
        )
        if labels.is_lossy and named:
            raise SodzooError(f"{file} is lossy, which blurs classes; save it as PNG or TIFF")
        labelled = ~_holds(labels, self.ignore) if self.ignore else None
        if (
            kept := both(labelled, None if self.nodata == "a class" else labels.has_data)
        ) is not None:
            labels = replace(labels, values=(labels.values.T * kept.T).T)
        return labels, None if labelled is None or labelled.all() else labelled


def _parts(file: File) -> list[tuple[File, Window | None]]:
    """A large raster is surveyed by blocks."""
    with suppress(SodzooError):  # it fails again as it is read
        if may_be_raster(file) and (header := mask_header(file)).is_large:
            return [(file, window) for window in blocks(whole(header.size))]
    return [(file, None)]


def _classes_in(labels: Labels) -> tuple[list[str], float]:
    """Its flat classes other than 0, and their brightness. A soft or lossy shape has only that."""
    codes = labels.codes
    if not (count := np.count_nonzero(codes)):
        return [], 0
    bright, top = _brightness(labels.values), codes.max() or codes.min()
    peak = float(top if bright is codes else bright.max())
    is_white = peak >= 0.75 * WHITE
    if not labels.is_lossy:
        present = np.array([top]) if count == np.count_nonzero(codes == top) else np.unique(codes)
        present = present[present != 0]
        if len(present) == 1 or _are_flat(codes, present):
            is_one_white = (
                len(present) == 1 and labels.values.ndim == 2 and is_white and peak <= WHITE
            )
            pattern = "#{:06x}" if labels.values.ndim == 3 else "{:g}"
            names = [str(WHITE)] if is_one_white else [*map(pattern.format, present.tolist())]
            return names, WHITE if is_one_white else peak
    if is_white or (bright.dtype.kind == "f" and peak <= 1):
        return [], WHITE if is_white else 1
    return [], float(cv2.erode(bright.astype(np.float32), np.ones((5, 5))).max())


def _are_flat(codes: Values, present: Values) -> bool:
    """Whether these values are classes, and not the soft edge of one shape."""
    if len(present) > FEW:
        return bool(present[-1] <= 128 and codes.dtype.kind != "f")
    flat = cv2.morphologyEx(codes.astype(np.float32), cv2.MORPH_GRADIENT, np.ones((3, 3))) == 0
    is_dim = present[-1] <= FEW and codes.dtype.kind != "f"
    return bool(is_dim or (flat & (codes != 0) & (codes != present[-1])).any())


def _brightness(values: Values) -> Values:
    """The brightest channel, with 16-bit white as 255."""
    bright = values if values.ndim == 2 else reduce(np.maximum, np.moveaxis(values, 2, 0))
    if bright.dtype.kind != "u":
        return np.abs(bright)
    return bright >> 8 if bright.dtype == np.uint16 and bright.max() > 0.75 * 65535 else bright


def _several(subject: str, classes: Collection[str]) -> SodzooError:
    ordered = sorted(classes, key=lambda name: (len(name), name))
    return SodzooError(
        f"{subject} several classes beside 0 ({some(ordered, FEW)}); name the salient ones with "
        f"{option('foreground')}, and any that mean unlabelled with {option('ignore')}"
    )


def class_names(classes: Classes) -> tuple[str, ...]:
    given = [classes] if isinstance(classes, str | int) else classes
    return tuple(part.strip() for each in given for part in str(each).split(",") if part)


def _holds(labels: Labels, classes: Sequence[str]) -> Mask:
    return np.isin(labels.codes, [_code(text, grey=labels.values.ndim == 2) for text in classes])


def _code(text: str, *, grey: bool) -> int:
    """A class as it is stored: one number for grey masks, packed RGB for coloured ones."""
    try:
        if not text.startswith("#"):
            return int(text) * (1 if grey else 0x010101)
        colour = int(text[1:], 16)
    except ValueError:
        raise SodzooError(f"the class {text!r} should be a whole number or #rrggbb") from None
    if not grey:
        return colour
    return colour // 0x010101 if colour % 0x010101 == 0 else -0x1000000
