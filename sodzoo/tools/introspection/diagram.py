"""A recipe drawn as boxes and arrows."""

import math
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch, FancyBboxPatch, Patch
from matplotlib.path import Path as Curve

from sodzoo.config.sources import IMAGE, Source
from sodzoo.reports.plots import encode_figure
from sodzoo.tools.introspection.summary import NodeSummary, Summary, describe_loss
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import SIGNATURE, write_atomically
from sodzoo.utils.formatting import short_number

FORMATS = ("svg", "png", "pdf")
FILLS = ["#dbe9f6", "#ececec", "#fde3c8", "#d9f0d3", "#ead9f0", "#fff3b8"]
INK = "#333333"
# In inches.
WIDTH, HEIGHT = 2.3, 0.62
COLUMN, ROW = 2.6, 1.0
LANE = 0.18  # of the room that an arrow takes in a row that it passes

Point = tuple[float, float]
Arrow = tuple[str, str]  # the node that it comes from, and its label


def draw_diagram(summary: Summary, path: Path) -> None:
    if (suffix := path.suffix[1:].lower()) not in FORMATS:
        raise SodzooError(f"{path}: a diagram is saved as .{', .'.join(FORMATS)}")
    if path.is_file() and SIGNATURE.encode() not in path.read_bytes():
        raise SodzooError(f"{path} was not drawn by sodzoo; choose another file")
    reads = {node.name: _node_arrows(node) for node in summary.nodes}
    reads |= {f"{name} ": _arrows(output["from"]) for name, output in summary.outputs.items()}
    points, arrows = _lay_out(reads)

    xs, ys = zip(*points.values(), strict=True)
    left, right = min(xs) - COLUMN, max(xs) + COLUMN
    bottom, top = min(ys) - ROW, max(ys) + ROW
    figure = Figure((right - left, top - bottom))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top))
    axes.set_axis_off()
    title = f"{short_number(summary.parameters)} parameters, {short_number(summary.macs)}MACs"
    if summary.trainable < summary.parameters:
        title += f"\n{short_number(summary.trainable).strip()} trainable"
    _text(axes, ((left + right) / 2, top - 0.35), f"{summary.name}: {title}", 11, "bold")

    plugins = dict.fromkeys(node.plugin for node in summary.nodes)
    fills = {plugin: FILLS[index % len(FILLS)] for index, plugin in enumerate(plugins)}
    _box(axes, points[IMAGE], [IMAGE, f"{summary.channels}×{summary.size}×{summary.size}"], "white")
    for node in summary.nodes:
        _box(axes, points[node.name], _node_lines(node), fills[node.plugin], solid=node.predicts)
        if node.frozen:
            _frozen_tag(axes, points[node.name], node)
    for index, (name, output) in enumerate(summary.outputs.items()):
        lines = [f"output {name}", describe_loss(output)]
        _box(axes, points[f"{name} "], lines, "white", solid=index == 0)
    for label, route in arrows:
        _arrow(axes, route, label)
    key = [Patch(facecolor=fill, edgecolor=INK, label=plugin) for plugin, fill in fills.items()]
    if len(summary.outputs) > 1 or not all(node.predicts for node in summary.nodes):
        key.append(Patch(fill=False, edgecolor=INK, linestyle="--", label="training only"))
    axes.legend(handles=key, loc="lower center", ncols=len(key), frameon=False, fontsize=8)

    write_atomically(path, encode_figure(figure, suffix))


def _arrows(texts: list[str]) -> list[Arrow]:
    """One arrow from each node, labelled with all the levels that are read from it."""
    levels: dict[str, list[str]] = {}
    for source in map(Source.parse, texts):
        levels.setdefault(source.node, []).append(source.text.removeprefix(source.node))
    return [
        (node, ", ".join(each or "all" for each in picked) if any(picked) else "")
        for node, picked in levels.items()
    ]


def _node_arrows(node: NodeSummary) -> list[Arrow]:
    labels = dict(_arrows(node.sources))
    if node.replaces:
        ((pyramid, replaced),) = _arrows([node.replaces])
        read = labels.get(pyramid)
        passing = "the others pass" if read == replaced else f"all but {replaced} pass"
        labels[pyramid] = f"{read}; {passing}" if read else passing
    return list(labels.items())


def _lay_out(
    reads: dict[str, list[Arrow]],
) -> tuple[dict[str, Point], list[tuple[str, list[Point]]]]:
    """Rows by depth. An arrow gets a lane in each row that it passes, so it crosses no box."""
    depth = {IMAGE: 0}
    above: dict[str, list[str]] = {}
    routes = []
    for name, arrows in reads.items():
        depth[name] = 1 + max(depth[source] for source, _ in arrows)
        for source, label in arrows:
            route = [source]
            for row in range(depth[source] + 1, depth[name]):
                lane = f"{source} {name} {row}"
                depth[lane], above[lane] = row, [route[-1]]
                route.append(lane)
            above.setdefault(name, []).append(route[-1])
            routes.append((label, [*route, name]))

    points = {IMAGE: (0.0, 0.0)}
    for row in range(1, max(depth.values()) + 1):
        wanted = {
            name: fmean(points[parent][0] for parent in above[name])
            for name in depth
            if depth[name] == row
        }
        places, edge = {}, -math.inf
        for name in sorted(wanted, key=wanted.__getitem__):
            half = (COLUMN if name in reads else LANE) / 2
            places[name] = max(wanted[name], edge + half)
            edge = places[name] + half
        shift = fmean(wanted.values()) - fmean(places.values())
        points |= {name: (x + shift, -row * ROW) for name, x in places.items()}
    return points, [(label, [points[name] for name in route]) for label, route in routes]


def _node_lines(node: NodeSummary) -> list[str]:
    first, last = ("×".join(map(str, shape)) for shape in (node.shapes[0], node.shapes[-1]))
    shapes = first if len(node.shapes) == 1 else f"{first} … {last} ({len(node.shapes)})"
    nested = [
        value["block"]
        for value in node.options.values()
        if isinstance(value, dict) and "block" in value
    ]
    cost = f"{short_number(node.parameters).strip()} parameters, {short_number(node.macs)}MACs"
    return [f"{node.name}: {' + '.join([node.block, *nested])}", shapes, cost]


def _text(axes: Axes, point: Point, text: str, size: float, weight: str = "normal") -> None:
    style: dict[str, Any] = {"ha": "center", "va": "center", "color": INK, "parse_math": False}
    axes.text(*point, text, size=size, weight=weight, **style)


def _box(axes: Axes, centre: Point, lines: list[str], fill: str, *, solid: bool = True) -> None:
    x, y = centre
    corner, outline = (x - WIDTH / 2, y - HEIGHT / 2), "round,pad=0,rounding_size=0.08"
    dashes = "-" if solid else "--"
    axes.add_patch(FancyBboxPatch(corner, WIDTH, HEIGHT, outline, fc=fill, ec=INK, ls=dashes))
    for index, line in enumerate(lines):
        point = x, y + 0.17 * ((len(lines) - 1) / 2 - index)
        _text(axes, point, line, *((7.5, "normal") if index else (9, "bold")))


def _frozen_tag(axes: Axes, centre: Point, node: NodeSummary) -> None:
    """On the top left corner of its box."""
    text = f"frozen + LoRA {node.lora_rank}" if node.lora_rank else "frozen"
    x, y = centre[0] - WIDTH / 2 - 0.04, centre[1] + HEIGHT / 2 + 0.01
    tag = {"boxstyle": "round,pad=0.25", "facecolor": INK, "linewidth": 0}
    axes.text(x, y, text, size=6.5, color="white", va="center", bbox=tag)


def _arrow(axes: Axes, route: list[Point], label: str) -> None:
    # Ends lean towards each other, so that arrows into one box stay apart.
    route = [_leaning(route[0], route[1]), *route[1:-1], _leaning(route[-1], route[-2])]
    vertices = []
    for (x0, y0), (x1, y1) in pairwise(route):
        start, middle, end = y0 - HEIGHT / 2, (y0 + y1) / 2, y1 + HEIGHT / 2
        vertices += [(x0, start), (x0, middle), (x1, middle), (x1, end + 0.08), (x1, end)]
    codes = [Curve.LINETO, *[Curve.CURVE4] * 3, Curve.LINETO] * (len(route) - 1)
    curve = Curve(vertices, [Curve.MOVETO, *codes[1:]])
    axes.add_patch(FancyArrowPatch(path=curve, arrowstyle="-|>", mutation_scale=9, color="#777777"))
    x, y = vertices[-1]
    axes.text(x + 0.06, y + 0.04, label, size=7.5, color=INK)


def _leaning(point: Point, towards: Point) -> Point:
    reach = 0.4 * WIDTH
    return point[0] + max(-reach, min(reach, 0.4 * (towards[0] - point[0]))), point[1]
