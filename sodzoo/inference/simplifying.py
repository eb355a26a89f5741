"""Fewer vertices, with every polygon still valid, no new overlap, and shared walls still shared.

The outlines are cut into arcs where they meet and at their corners. Each arc is simplified once, by
Douglas and Peucker's method, and again more gently for as long as it collides with another.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
import shapely

from sodzoo.io.arrays import Values

DETAIL = 10  # an outline moves by no more than the side of a square of its area, over this
CLEARANCE = 0.1  # pixels; rounding the coordinates must not close a gap
FINEST = 0.25
ROW = 1 << 32  # a corner of a pixel is one number: x + y * ROW

Ring = list[tuple[int, int]]  # each of its arcs, and the direction in which it follows that


def simplified(outlines: Sequence[Any], tolerance: float) -> list[Any]:
    """Outlines along the sides of pixels, among which are all their near neighbours."""
    boundaries, owners = shapely.get_rings(outlines, return_index=True)
    arcs, rings = _arcs(boundaries)
    tolerances = np.full(len(arcs), float(tolerance))
    sides = np.sqrt(shapely.area(shapely.polygons(boundaries)))
    for ring, side in zip(rings, sides, strict=True):
        np.minimum.at(tolerances, [arc for arc, _ in ring], side / DETAIL)
    lines = _without_collisions([without_steps(arc) for arc in arcs], tolerances)
    points = [shapely.get_coordinates(line) for line in lines]
    closed = [
        shapely.linearrings(np.concatenate([points[arc][::way][:-1] for arc, way in ring]))
        for ring in rings
    ]
    return list(shapely.polygons(closed, indices=owners))


def without_steps(path: Values) -> Values:
    """A staircase of pixels as the slope that it stands for. Corners and both ends stay."""
    edges = np.diff(path, axis=0)
    turns = edges[:-1, 0] * edges[1:, 1] != edges[:-1, 1] * edges[1:, 0]
    path = path[np.r_[True, turns, True]]
    edges = np.diff(path, axis=0)
    is_step = np.zeros(len(edges), bool)
    is_step[1:-1] = (np.abs(edges[1:-1]).sum(1) == 1) & ((edges[:-2] * edges[2:]).sum(1) > 0)
    points, kept = np.empty((2 * len(path) - 1, 2)), np.ones(2 * len(path) - 1, bool)
    points[::2], points[1::2] = path, path[:-1] + edges / 2
    kept[2:-1:2], kept[1::2] = ~(is_step[:-1] | is_step[1:]), is_step
    return points[kept]


def _arcs(boundaries: Values) -> tuple[list[Values], list[Ring]]:
    """Each stretch of outline once, however many rings follow it, and the rings made of them."""
    paths = [_numbered(shapely.get_coordinates(ring)) for ring in shapely.segmentize(boundaries, 1)]
    starts, ends = (np.concatenate([path[cut] for path in paths]) for cut in np.s_[:-1, 1:])
    _, distinct = np.unique(starts + ends, return_index=True)
    points, degrees = np.unique(np.r_[starts[distinct], ends[distinct]], return_counts=True)
    nodes = np.concatenate([points[degrees > 2], *map(_corners, boundaries)])
    are_nodes = np.split(np.isin(starts, nodes), np.cumsum([len(path) - 1 for path in paths[:-1]]))

    arcs: list[Values] = []
    known: dict[tuple[int, int], tuple[int, int]] = {}  # by the first two points
    rings: list[Ring] = []
    for path, is_node in zip(paths, are_nodes, strict=True):
        cuts, twice = np.flatnonzero(is_node).tolist(), np.r_[path[:-1], path]
        rings.append([])
        for start, end in pairwise([*cuts, cuts[0] + len(is_node)]):
            arc = twice[start : end + 1]
            if (arc[0], arc[1]) not in known:
                known[arc[0], arc[1]], known[arc[-1], arc[-2]] = (len(arcs), 1), (len(arcs), -1)
                arcs.append(np.column_stack([arc % ROW, arc // ROW]))
            rings[-1].append(known[arc[0], arc[1]])
    return arcs, rings


def _numbered(points: Values) -> Values:
    return points.round().astype(np.int64) @ (1, ROW)


def _corners(ring: Any) -> Values:
    """The vertices nearest the corners of its tightest box, so that a house keeps all four."""
    points = shapely.get_coordinates(ring)
    near = points - points[0]
    box = cv2.boxPoints(cv2.minAreaRect(near.astype(np.float32)))
    return _numbered(points[np.square(near[:, None] - box).sum(2).argmin(0)])


def _without_collisions(arcs: list[Values], tolerances: Values) -> Values:
    exact = np.array([shapely.linestrings(arc) for arc in arcs])
    nodes = shapely.STRtree(shapely.points(np.concatenate([arc[[0, -1]] for arc in arcs])))
    lines, changed = exact.copy(), np.arange(len(arcs))
    while changed.size:
        lines[changed] = shapely.simplify(
            exact[changed], tolerances[changed], preserve_topology=False
        )
        faulty = np.union1d(
            _colliding(lines), changed[_jumps(exact[changed], lines[changed], nodes)]
        )
        changed = faulty[tolerances[faulty] > 0]
        tolerances[changed] *= np.where(tolerances[changed] > FINEST, 0.5, 0)
    return lines


def _colliding(lines: Values) -> Values:
    """The lines that cross, graze or lie upon another, or themselves."""
    points, owners = shapely.get_coordinates(lines, return_index=True)
    starts = np.flatnonzero(owners[:-1] == owners[1:])
    ends = np.stack([points[starts], points[starts + 1]], axis=1)
    segments = shapely.linestrings(ends)
    tree = shapely.STRtree(segments)

    a, b = tree.query(segments, "intersects")
    shared_ends = (ends[a][:, :, None] == ends[b][:, None]).all(3).sum((1, 2))
    crossing = a[(a != b) & (shared_ends != 1)]
    point, near = tree.query(shapely.points(points), "dwithin", CLEARANCE)
    grazed = near[~(ends[near] == points[point, None]).all(2).any(1)]
    return owners[starts[np.r_[crossing, grazed]]]


def _jumps(exact: Values, lines: Values, nodes: Any) -> Values:
    """The places of the lines that have moved past the end of another."""
    line, node = nodes.query(exact)
    between = np.empty(len(lines), object)
    for index in np.unique(line):
        there, back = (shapely.get_coordinates(each[index]) for each in (exact, lines))
        between[index] = shapely.polygons(np.r_[there, back[::-1]])
    shapely.prepare(between)
    return line[shapely.contains(between[line], nodes.geometries[node])]
