"""Times `sodzoo app` in a browser, with the warm default model. Run it on an idle machine.

Each time is taken inside the page, from the user's event to the frame that shows the new overlay.
"""

import argparse
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from common import SODZOO
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from sodzoo.data.synthetic import scene

SIDES = 600, 2000
REST_MS = 400  # between actions, as a person would leave
STOPWATCH = """([event, selector]) => {
    window.seconds = new Promise((stop) => {
        let began;
        addEventListener(event, () => (began ??= performance.now()), {capture: true, once: true});
        const look = async () => {
            const overlay = document.querySelector(selector);
            if (!overlay) return requestAnimationFrame(look);
            await overlay.decode();
            requestAnimationFrame(() => stop((performance.now() - began) / 1000));
        };
        look();
    });
}"""


@contextmanager
def open_page() -> Iterator[Page]:
    command = [*SODZOO, "app", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                page.goto(address)
                page.locator(".examples").wait_for()
                yield page
        finally:
            server.terminate()


def timed(page: Page, act: Callable[[], None], event: str, overlay: str) -> float:
    page.wait_for_timeout(REST_MS)
    page.evaluate(STOPWATCH, [event, overlay])
    act()
    return page.evaluate("window.seconds")


def upload(page: Page, photo: Path) -> float:
    act = partial(page.locator("#upload input[type=file]").set_input_files, photo)
    return timed(page, act, "change", f".overlay[alt$='{photo.name}']")


def move_threshold(page: Page, threshold: float) -> float:
    act = partial(page.get_by_label("range slider for Threshold").fill, str(threshold))
    return timed(page, act, "input", f".overlay[data-threshold='{threshold}']")


def line(work: str, seconds: list[float]) -> str:
    return f"- {work}: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=10)
    turns, random = range(parser.parse_args().repeats), np.random.default_rng(0)
    with TemporaryDirectory() as scratch, open_page() as page:
        for side in SIDES:
            photos = [Path(scratch, f"{side}-{turn}.jpg") for turn in turns]
            for photo in photos:
                # Grain, since a smooth picture is quicker to encode and send than a real one.
                pixels = scene(random, side)[0] + random.normal(0, 8, (side, side, 1))
                Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(photo, quality=92)
            uploads = [upload(page, photo) for photo in photos]
            moves = [move_threshold(page, (0.3, 0.7)[turn % 2]) for turn in turns]
            page.get_by_label("range slider for Threshold").fill("0.5")
            print(line(f"{side}×{side}, upload to overlay", uploads))
            print(line(f"{side}×{side}, threshold to overlay", moves))


if __name__ == "__main__":
    main()
