import io
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.formatting import short_number

if TYPE_CHECKING:
    from sodzoo.tools.introspection.reference import Reference
    from sodzoo.tools.introspection.summary import Summary


def show(
    name: Annotated[str, Argument(help="A recipe, a model, or any other name in `sodzoo list`.")],
    variant: options.Variant = None,
    assignments: options.Assignments = None,
    yaml: Annotated[bool, Option("--yaml", help="Print the recipe with every default.")] = False,
    diagram: Annotated[Path | None, Option(help="Draw it to an SVG, PNG or PDF file.")] = None,
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Describe a recipe, a model or a block."""
    from sodzoo.config.loading import load_plan
    from sodzoo.config.overrides import parse_assignments
    from sodzoo.config.yaml_io import write_yaml
    from sodzoo.nn.builder import build_plan
    from sodzoo.registry.plugins import Entry
    from sodzoo.tools.introspection.lookup import look_up
    from sodzoo.tools.introspection.reference import reference
    from sodzoo.tools.introspection.summary import summarise

    if yaml and as_json:
        raise SodzooError("choose one of --yaml and --json")
    if isinstance(found := look_up(name), Entry):
        if variant or assignments or yaml or diagram:
            raise SodzooError(f"{name} is a {found.kind}; those options are for recipes and models")
        return print_json(asdict(reference(found))) if as_json else _print_block(reference(found))

    plan = load_plan(found, parse_assignments(assignments or []), variant)
    is_model = isinstance(found, dict)
    summary = summarise(build_plan(plan, new=not is_model))
    if diagram:
        from sodzoo.tools.introspection.diagram import draw_diagram

        draw_diagram(summary, diagram)
    if yaml:
        write_yaml(plan.dump(), text := io.StringIO())
        # Recipes are read as UTF-8, whatever the encoding of the shell that redirects this.
        return typer.echo(text.getvalue().encode(), nl=False)
    return print_json(asdict(summary)) if as_json else _print_network(summary)


def _print_block(block: "Reference") -> None:
    article = "an" if block.kind[0] in "aeiou" else "a"
    typer.echo(f"{block.name}: {article} {block.kind} from the {block.plugin} plugin\n")
    typer.echo(block.description)
    if block.inputs:
        typer.echo()
        print_table(["input", "takes"], block.inputs.items())
    if block.options:
        typer.echo()
        rows = ([name, option["type"], option["default"]] for name, option in block.options.items())
        print_table(["option", "type", "default"], rows)


def _print_network(summary: "Summary") -> None:
    from sodzoo.tools.introspection.summary import describe_loss

    typer.echo(": ".join(filter(None, [summary.name, summary.description])) + "\n")
    rows = (
        [
            node.name if node.predicts else f"{node.name} *",
            node.block,
            "\n".join(node.sources),
            "\n".join("×".join(map(str, shape)) for shape in node.shapes),
            f"{node.parameters:,}",
            f"{node.trainable:,}",
            short_number(node.macs),
        ]
        for node in summary.nodes
    )
    print_table(["node", "block", "from", "shapes", "parameters", "trainable", "MACs"], rows)
    typer.echo(
        f"\n{summary.parameters:,} parameters, {summary.trainable:,} trainable; "
        f"{short_number(summary.macs)}MACs for a prediction at {summary.size}×{summary.size}"
    )
    if not all(node.predicts for node in summary.nodes):
        typer.echo("* runs only in training")
    for node in summary.nodes:
        if node.replaces:
            typer.echo(f"{node.name} replaces {node.replaces}, and the other levels pass")
        if node.frozen:
            adapters = f", with adapters of rank {node.lora_rank}" if node.lora_rank else ""
            typer.echo(f"{node.name} is frozen{adapters}")
    for name, output in summary.outputs.items():
        typer.echo(f"output {name}: {describe_loss(output)}, from {', '.join(output['from'])}")
    for heading, names in [("not built", summary.unused), ("variants", summary.variants)]:
        if names:
            typer.echo(f"{heading}: {', '.join(names)}")
