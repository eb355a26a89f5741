"""The second tab: a recipe goes in, and its diagram and cost come out."""

import gradio as gr

import sodzoo
from sodzoo.app.drawing_process import DrawingProcess
from sodzoo.app.markup import parts
from sodzoo.app.picture_tab import Html
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError

FIRST = "lite"


def lay_out_recipe_tab(process: DrawingProcess) -> None:
    def draw(text: str) -> str:
        try:
            return parts.drawing(process.draw(text or ""))
        except SodzooError as error:
            return parts.problem(error)

    with gr.Row():
        with gr.Column(min_width=300):
            recipes = sodzoo.list_recipes()
            name = gr.Dropdown(recipes, value=FIRST, label="Start from", filterable=False)
            text = gr.Code(
                _text_of(FIRST),
                "yaml",
                show_label=False,
                max_lines=24,
                wrap_lines=True,
                elem_id="recipe",
            )
            button = gr.Button("Draw", variant="primary")
        with gr.Column(min_width=300):
            hint = parts.empty("Edit or paste a recipe, and press Draw for its diagram and cost.")
            drawing = Html(hint, min_height=70)
    chosen = name.change(_text_of, name, text, show_progress="hidden")
    for trigger in (button.click, chosen.then):
        trigger(draw, text, drawing, concurrency_id="recipes")


def _text_of(name: str) -> str:
    return registry().find(name, "recipe").value.read_text("utf-8")
