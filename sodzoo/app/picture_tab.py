"""The first tab: a picture goes in, and one or two models' overlays come out."""

import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

import gradio as gr

import sodzoo
from sodzoo.app.downloads import links
from sodzoo.app.examples import example_pictures, save_example
from sodzoo.app.finding import Finding, shrunk
from sodzoo.app.markup import parts
from sodzoo.app.uploads import require_acceptable
from sodzoo.app.visits import Visit, Visits
from sodzoo.inference.predictor import PredictOptions
from sodzoo.io.bands import BandOptions
from sodzoo.io.maps import read_map
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, unknown

ALONE = ""  # the choice of no second model
BAND_CHOICES = range(1, 33)
PICK_EXAMPLE = """element.addEventListener("click", ({target}) => {
    const button = target.closest("button");
    if (button) trigger("click", {example: button.value});
});"""
# While a number is being typed, its box may be empty or out of range.
AS_THRESHOLD = "(typed) => Math.min(1, Math.max(0, typed ?? 0.5))"
# Models run one at a time, whoever asks. The last change to a setting is never dropped.
MODEL_WORK: dict[str, Any] = {"concurrency_id": "models", "trigger_mode": "always_last"}
# Straight to the server and back, without waiting behind a prediction.
AT_ONCE: dict[str, Any] = {"queue": False, "show_progress": "hidden", "trigger_mode": "always_last"}
PROGRESS = gr.Progress()  # as a default argument, it tells Gradio to pass the event's own

Html = partial(gr.HTML, apply_default_css=False, js_on_load=None)
Updates = dict[Any, Any]  # by component


class PictureTab:
    def __init__(
        self, models: Sequence[str], load: Callable[[str], sodzoo.Model], visits: Visits
    ) -> None:
        self.models, self.load, self.visits = models, load, visits
        self.examples = example_pictures()
        # In the order of a phone's one column. On a wider screen, the results go to the right.
        with gr.Column(elem_id="workbench"):
            with gr.Column():
                self._lay_out_sources()
            with gr.Column(elem_id="results"):
                self._lay_out_results()
            with gr.Column(elem_id="settings"):
                self._lay_out_settings(models)
            with gr.Row(elem_id="insides"):
                self.insides = [Html(""), Html("")]
        self.revision = gr.State("")  # changes with each prediction
        self._connect()

    def _lay_out_sources(self) -> None:
        label = f"A photo or GeoTIFF, up to {limits.UPLOAD_BYTES // 2**20} MB"
        self.upload = gr.File(label=label, height=150, elem_id="upload")
        thumbnails = {name: shrunk(rgb, 160) for name, rgb in self.examples.items()}
        self.gallery = Html(parts.examples(thumbnails), js_on_load=PICK_EXAMPLE)

    def _lay_out_settings(self, models: Sequence[str]) -> None:
        self.threshold = gr.Slider(0, 1, 0.5, step=0.01, label="Threshold", buttons=[])
        self.model = gr.Dropdown(models, label="Model", filterable=False)
        self.other = gr.Dropdown(
            [("nothing", ALONE), *models],
            label="Compare with",
            filterable=False,
            visible=len(models) > 1,
        )
        self.look_inside = gr.Checkbox(label="Show entropy and heat maps", elem_id="look-inside")
        with gr.Accordion("Bands and scale", open=False):
            self.bands = gr.Dropdown(
                list(BAND_CHOICES), multiselect=True, label="Bands", info="In order, as --bands."
            )
            with gr.Row():
                self.black = gr.Textbox(label="Black", info="As --range.", min_width=90)
                self.white = gr.Textbox(label="White", info="Such as 4000.", min_width=90)
            self.tile = gr.Textbox(label="Tile", info="512, 300m or whole, as --tile.")
            self.apply = gr.Button("Apply")

    def _lay_out_results(self) -> None:
        self.columns, self.overlays, self.tallies = [], [], []
        with gr.Row():
            for is_first in (True, False):
                with gr.Column(min_width=300, visible=is_first, elem_classes="found") as column:
                    self.columns.append(column)
                    self.overlays.append(Html(_nothing_yet() if is_first else ""))
                    self.tallies.append(Html(""))

    def _connect(self) -> None:
        choices = [self.model, self.other, self.bands, self.black, self.white, self.tile]
        settings = [self.threshold, *choices]
        results = [*self.columns, *self.overlays, *self.tallies, *self.insides]
        slow: dict[str, Any] = MODEL_WORK | {"outputs": [self.upload, self.revision, *results]}
        slow["show_progress_on"] = self.overlays[0]
        self.upload.upload(self.take_upload, [self.upload, *settings], **slow)
        self.gallery.click(self.take_example, settings, **slow)
        changes = [self.model.change, self.other.change, self.apply.click]
        gr.on(changes, self.predict, settings, **slow)
        # A prediction is drawn again too, since the threshold may have moved while it ran.
        moves = [self.threshold.change, self.revision.change]
        gr.on(moves, self.draw, self.threshold, self.overlays, js=AS_THRESHOLD, **AT_ONCE)
        gr.on(moves, self.count, self.threshold, self.tallies, js=AS_THRESHOLD, **AT_ONCE)
        looks = [self.look_inside.change, self.revision.change]
        gr.on(
            looks,
            self.inspect,
            self.look_inside,
            self.insides,
            show_progress_on=self.insides[0],
            **MODEL_WORK,
        )

    def take_upload(
        self, request: gr.Request, progress: gr.Progress = PROGRESS, *values: Any
    ) -> Updates:
        file, *settings = values
        shutil.move(file, self.visits.begin(request.session_hash, Path(file).name).file)
        return self.predict(request, progress, *settings) | {self.upload: None}

    def take_example(
        self,
        request: gr.Request,
        event: gr.EventData,
        progress: gr.Progress = PROGRESS,
        *settings: Any,
    ) -> Updates:
        rgb = self.examples[event.example]
        save_example(rgb, self.visits.begin(request.session_hash, event.example).file)
        return self.predict(request, progress, *settings)

    def predict(
        self, request: gr.Request, progress: gr.Progress = PROGRESS, *settings: Any
    ) -> Updates:
        threshold, model, other, *reading = settings
        cleared: Updates = dict.fromkeys([*self.overlays, *self.tallies, *self.insides], "")
        cleared |= {self.columns[1]: gr.update(visible=False), self.revision: uuid4().hex}
        if not (visit := self.visits.get(request.session_hash)):
            return cleared | {self.overlays[0]: _nothing_yet()}
        try:
            with visit.explaining():
                self._find(visit, [model, other or model], _options(*reading), progress)
        except SodzooError as error:
            return cleared | {self.overlays[0]: parts.problem(error)}
        shown = {self.columns[1]: gr.update(visible=len(visit.findings) > 1)}
        return cleared | shown | self.draw(request, threshold)

    def _find(
        self, visit: Visit, models: list[str], options: PredictOptions, progress: gr.Progress
    ) -> None:
        found = visit.findings if options == visit.options else {}
        visit.findings, visit.options = {}, options
        require_acceptable(visit.file)
        for name in (name for name in models if name not in found):
            if name not in self.models:
                raise SodzooError(unknown("model", name, self.models))
            progress(0, f"Predicting with {name}")
            on_tile = partial(_show_tiles, progress, name)
            found[name] = Finding(self.load(name), visit.file, options, on_tile)
        visit.findings = {name: found[name] for name in models}

    def draw(self, request: gr.Request, threshold: float) -> Updates:
        if not (visit := self.visits.get(request.session_hash)):
            return dict(zip(self.overlays, [_nothing_yet(), ""], strict=True))
        return dict.fromkeys(self.overlays, gr.skip()) | {
            place: parts.overlay(name, finding, threshold)
            for place, (name, finding) in zip(self.overlays, visit.findings.items(), strict=False)
        }

    def count(self, request: gr.Request, threshold: float) -> Updates:
        """Apart from `draw`, so that tracing a large scene does not hold up its overlay."""
        session = request.session_hash
        findings = visit.findings if (visit := self.visits.get(session)) else {}
        return dict.fromkeys(self.tallies, "") | {
            place: parts.tally(finding.tally(threshold), links(session, name, threshold))
            for place, (name, finding) in zip(self.tallies, findings.items(), strict=False)
        }

    def inspect(
        self, request: gr.Request, wanted: bool, progress: gr.Progress = PROGRESS
    ) -> Updates:
        updates: Updates = dict.fromkeys(self.insides, "")
        if wanted and (visit := self.visits.get(request.session_hash)):
            for place, name in zip(self.insides, visit.findings, strict=False):
                progress(0, f"Looking inside {name}")
                try:
                    with visit.explaining():
                        updates[place] = self._inside(visit, name)
                except SodzooError as error:
                    updates[place] = parts.problem(error)
        return updates

    def _inside(self, visit: Visit, name: str) -> str:
        asked = visit.options.band_options
        with TemporaryDirectory(dir=self.visits.folder) as out:
            _sheet, entropy, *heat_maps = sodzoo.inspect(
                self.load(name), visit.file, out, bands=asked.bands, value_range=asked.value_range
            )
            nodes = {
                "{}[{}]".format(*file.stem.rsplit("-", 1)): file.read_bytes() for file in heat_maps
            }
            return parts.inside(name, shrunk(read_map(entropy).saliency), nodes)


def _nothing_yet() -> str:
    return parts.empty("Drop in a picture, or choose one of the generated examples.")


def _show_tiles(progress: gr.Progress, model: str, done: int, tiles: int) -> None:
    progress((done, tiles), f"Predicting with {model}", unit="tiles")


def _options(bands: list[int] | None, black: str, white: str, tile: str) -> PredictOptions:
    try:
        value_range = (float(black), float(white)) if black or white else None
    except (TypeError, ValueError):
        raise SodzooError("give numbers for both black and white, or for neither") from None
    band_options = BandOptions.of(bands or None, value_range)
    return PredictOptions(tile=(tile or "").strip() or None, band_options=band_options)
