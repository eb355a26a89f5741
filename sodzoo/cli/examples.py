"""The examples that end each command's help. A test parses them all."""

from textwrap import dedent, indent
from typing import Any

from typer.core import TyperCommand

EXAMPLES = {
    "predict": """
        sodzoo predict photo.jpg --out maps --save overlay
        sodzoo predict photos --out maps --save map,mask --threshold 0.7
        sodzoo predict ortho.tif --model runs/houses --out maps --vector gpkg
        sodzoo predict planet.tif --out maps --bands 3,2,1 --range 0,4000
    """,
    "vectorize": """
        sodzoo vectorize maps/ortho.tif --out houses.gpkg --threshold 0.7
        sodzoo vectorize maps --out ships --vector geojson --boxes
    """,
    "app": """
        sodzoo app
        sodzoo app --model lite-eorssd --model runs/houses --port 8080
    """,
    "demo": """
        sodzoo demo --out demo
    """,
    "finetune": """
        sodzoo finetune --images ortho.tif --masks houses.gpkg --aoi drawn.gpkg \\
          --out runs/houses
        sodzoo finetune --data water --bands 4,3,2,5 --out runs/water --max-minutes 2
    """,
    "train": """
        sodzoo train lite --data EORSSD --out runs/lite
        sodzoo train lite --data EORSSD --out runs/lite --resume
        sodzoo train mine.yaml --data EORSSD --out runs/mine --set train.lr=3e-4
    """,
    "data fetch": """
        sodzoo data fetch eorssd
    """,
    "data check": """
        sodzoo data check EORSSD
        sodzoo data check --images ortho.tif --masks houses.gpkg
    """,
    "eval": """
        sodzoo eval --model runs/lite --data EORSSD --split val
        sodzoo eval --pred maps --gt EORSSD/test-labels --csv scores.csv
        sodzoo eval --pred maps/ortho.tif --gt houses.gpkg --aoi checked.gpkg --objects
    """,
    "compare": """
        sodzoo compare runs/lite runs/idea --data EORSSD --split val --out report
        sodzoo compare Ours=runs/idea maps/CorrNet --data EORSSD --out report \\
          --published --figure 0244,0063
    """,
    "ablate": """
        sodzoo ablate gsanet --data EORSSD --out ablation --max-minutes 20
        sodzoo ablate plain --data EORSSD --out grid --grid 'net.treated=[lam, eem]'
    """,
    "bench": """
        sodzoo bench lite --no-train
        sodzoo bench lite gsanet runs/mine
    """,
    "list": """
        sodzoo list models
        sodzoo list blocks --plugin mine.py
    """,
    "show": """
        sodzoo show gsanet --diagram gsanet.svg
        sodzoo show lite --set 'net.edges={block: eem, after: coarse}'
        sodzoo show eem
    """,
    "inspect": """
        sodzoo inspect photo.jpg --model runs/lite --out inside
    """,
    "plugin new": """
        sodzoo plugin new halo
    """,
    "plugin check": """
        sodzoo plugin check halo
        sodzoo plugin check mine.py
    """,
    "calibrate": """
        sodzoo calibrate runs/lite --data EORSSD
    """,
    "push": """
        sodzoo push runs/houses your-name/houses --public
        sodzoo push runs/houses ./shelf/houses --half
    """,
    "pull": """
        sodzoo pull large-eorssd --source ../sodzoo
        sodzoo pull large-eorssd --source https://example.org/lab/sodzoo.git
        sodzoo pull owner/name --out copy
    """,
    "export": """
        sodzoo export lite-eorssd --out lite.onnx
        sodzoo export runs/houses --format deepness --out houses.onnx
    """,
    "import": """
        sodzoo import gsanet GSANet.pth --out gsanet-authors
    """,
}


class CommandWithExamples(TyperCommand):
    """Typer would re-wrap an epilogue, and a wrapped command cannot be pasted."""

    def get_help(self, ctx: Any) -> str:
        examples = dedent(EXAMPLES[ctx.command_path.removeprefix("sodzoo ")])
        return f"{super().get_help(ctx)}\nExamples:{indent(examples, '  ')}"
