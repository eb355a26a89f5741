from typing import Annotated, Any

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table
from sodzoo.utils.formatting import short_number


def bench(
    names: Annotated[list[str], Argument(help="Recipes or models. Several share one table.")],
    variant: options.Variant = None,
    assignments: options.Assignments = None,
    batch: Annotated[list[int] | None, Option(help="For throughput. Default: 1 and 8.")] = None,
    seconds: Annotated[float, Option(help="The least time for each measurement.")] = 2.0,
    training: Annotated[bool, Option("--train/--no-train", help="Time training too.")] = True,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Time networks on this machine, each beside itself in plain float32."""
    from sodzoo.config.overrides import parse_assignments

    reports = sodzoo.benchmark(
        names,
        parse_assignments(assignments or []),
        variant=variant,
        batches=batch or (1, 8),
        seconds=seconds,
        training=training,
        device=device,
        precision=precision,
        engine=engine,
    )
    if as_json:
        print_json(reports if len(reports) > 1 else reports[0])
    elif len(reports) > 1:
        _print_side_by_side(names, reports)
    else:
        _print_report(reports[0])


def _print_side_by_side(names: list[str], reports: list[dict[str, Any]]) -> None:
    columns = [_figures(report) for report in reports]
    typer.echo(f"On {reports[0]['hardware']}. In brackets, the gain over plain float32.\n")
    print_table(["", *names], ([row, *(each[row] for each in columns)] for row in columns[0]))


def _figures(report: dict[str, Any]) -> dict[str, str]:
    return {
        "size": "{size}×{size}".format(**report),
        "parameters": short_number(report["parameters"]),
        "MACs": short_number(report["macs"]),
        "engine": "{engine} in {precision}".format(**report),
        **{name: f"{ours:.1f} ({gain:.1f}×)" for name, ours, _, gain in _races(report)},
        "start-up, s": f"{report['startup_s']:.2f}",
        "peak memory, MB": f"{report['peak_memory_mb']:.0f}",
    }


def _races(report: dict[str, Any]) -> list[tuple[str, float, float, float]]:
    """Each timing: its name, sodzoo's figure, that of plain float32, and the gain."""
    rows = [("latency, ms", report["latency_ms"], report["baseline_latency_ms"], report["speedup"])]
    for row in report["throughput"]:
        ours, plain = row["images_per_s"], row["baseline_images_per_s"]
        rows.append((f"images/s in batches of {row['batch']}", ours, plain, ours / plain))
    if "train_speedup" in report:
        ours, plain = report["train_images_per_s"], report["baseline_train_images_per_s"]
        rows.append(("training images/s", ours, plain, ours / plain))
    return rows


def _print_report(report: dict[str, Any]) -> None:
    typer.echo(
        "{name} at {size}×{size}: {parameters:,} parameters, ".format(**report)
        + f"{short_number(report['macs'])}MACs\n"
        + "{engine} in {precision} on {hardware}\n".format(**report)
    )
    cells = (
        [name, f"{ours:.1f}", f"{plain:.1f}", f"{gain:.1f}×"]
        for name, ours, plain, gain in _races(report)
    )
    print_table(["", "sodzoo", "plain float32", "gain"], cells)
    typer.echo(
        "\nThe p95 latency is {latency_p95_ms:.1f} ms. A process that predicts one image takes "
        "{startup_s:.2f} s and {peak_memory_mb:.0f} MB.\n".format(**report)
    )
    print_table(["node", "ms on torch"], ([n, f"{ms:.2f}"] for n, ms in report["node_ms"].items()))
