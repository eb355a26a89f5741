from typing import Annotated, Any

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table
from sodzoo.utils.formatting import short_number


def bench(
    name: Annotated[str, Argument(help="A recipe or a model.")],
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
    """Time a network on this machine, beside the same one in plain float32."""
    from sodzoo.config.overrides import parse_assignments

    report = sodzoo.benchmark(
        name,
        parse_assignments(assignments or []),
        variant=variant,
        batches=batch or (1, 8),
        seconds=seconds,
        training=training,
        device=device,
        precision=precision,
        engine=engine,
    )
    (print_json if as_json else _print_report)(report)


def _print_report(report: dict[str, Any]) -> None:
    typer.echo(
        "{name} at {size}×{size}: {parameters:,} parameters, ".format(**report)
        + f"{short_number(report['macs'])}MACs\n"
        + "{engine} in {precision} on {hardware}\n".format(**report)
    )
    rows = [("latency, ms", report["latency_ms"], report["baseline_latency_ms"], report["speedup"])]
    for row in report["throughput"]:
        ours, plain = row["images_per_s"], row["baseline_images_per_s"]
        rows.append((f"images/s in batches of {row['batch']}", ours, plain, ours / plain))
    if "train_speedup" in report:
        ours, plain = report["train_images_per_s"], report["baseline_train_images_per_s"]
        rows.append(("training images/s", ours, plain, ours / plain))
    cells = (
        [name, f"{ours:.1f}", f"{plain:.1f}", f"{gain:.1f}×"] for name, ours, plain, gain in rows
    )
    print_table(["", "sodzoo", "plain float32", "gain"], cells)
    typer.echo(
        "\nThe p95 latency is {latency_p95_ms:.1f} ms. A process that predicts one image takes "
        "{startup_s:.2f} s and {peak_memory_mb:.0f} MB.\n".format(**report)
    )
    print_table(["node", "ms on torch"], ([n, f"{ms:.2f}"] for n, ms in report["node_ms"].items()))
