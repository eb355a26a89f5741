"""The page as a web application, with all of Gradio's own services switched off."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import gradio as gr
from fastapi import FastAPI

from sodzoo.app.downloads import download_routes
from sodzoo.app.drawing_process import DrawingProcess
from sodzoo.app.markup import parts
from sodzoo.app.picture_tab import Html, PictureTab
from sodzoo.app.recipe_tab import lay_out_recipe_tab
from sodzoo.app.visits import Visits
from sodzoo.inference.model import Model
from sodzoo.utils import limits

ASSETS = Path(__file__).with_name("assets")
UNCLAIMED_SECONDS = 600  # after which an upload that no page went on to use is deleted


def make_page(
    models: Sequence[str],
    load: Callable[[str], Model],
    visits: Visits,
    drawings: DrawingProcess,
    uploads: Path,
) -> FastAPI:
    def leave(request: gr.Request) -> None:
        visits.end(request.session_hash)

    os.environ["GRADIO_TEMP_DIR"] = str(uploads)  # it has no argument for this
    sweep = UNCLAIMED_SECONDS, UNCLAIMED_SECONDS
    with gr.Blocks(title="sodzoo", analytics_enabled=False, delete_cache=sweep) as page:
        Html(parts.heading())
        with gr.Tab("Picture"):
            PictureTab(models, load, visits)
        with gr.Tab("Recipe"):
            lay_out_recipe_tab(drawings)
        page.unload(leave)
    site = FastAPI(openapi_url=None)
    site.include_router(download_routes(visits))
    return gr.mount_gradio_app(
        site,
        page.queue(api_open=False, default_concurrency_limit=1),
        "/",
        theme=_theme(),
        css_paths=ASSETS / "style.css",
        favicon_path=str(ASSETS / "icon.svg"),
        max_file_size=limits.UPLOAD_BYTES,
        footer_links=[],
        run_history=False,
        show_error=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
    )


def _theme() -> gr.themes.Base:
    return gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        font=["system-ui", "sans-serif"],
        font_mono=["ui-monospace", "monospace"],
    ).set(
        body_text_color_subdued="*neutral_500",
        button_primary_background_fill="*primary_600",
        layout_gap="14px",
    )
