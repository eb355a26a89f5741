"""A run's curves, as JSON lines and for TensorBoard."""

import io
import json
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from PIL import Image
from tensorboard.compat.proto.event_pb2 import Event, SessionLog
from tensorboard.compat.proto.summary_pb2 import Summary
from tensorboard.summary.writer.record_writer import RecordWriter

from sodzoo.io.arrays import Bytes
from sodzoo.utils.files import write_atomically

LOG = "log.jsonl"
EVENTS = "tensorboard/events.out.tfevents.sodzoo"


def read_log(folder: Path) -> list[dict[str, Any]]:
    text = (folder / LOG).read_text() if (folder / LOG).exists() else ""
    # What follows the last newline is nothing, or a line that a kill cut short.
    return [json.loads(line) for line in text.split("\n")[:-1]]


class TrainingLog:
    """Writes as it is called, so that a full disk is an error here and not in some thread."""

    def __init__(self, folder: Path, step: int) -> None:
        self.folder = folder
        # Steps after the checkpoint are about to be taken again.
        kept = [record for record in read_log(folder) if record["step"] <= step]
        write_atomically(folder / LOG, "".join(map(_line, kept)))
        # An open TensorBoard never rereads a file. It moves on to one whose name sorts later, and
        # forgets the steps from where that one starts.
        self.events = f"{EVENTS}.{time.time_ns()}"
        start = Event(step=step + 1, session_log=SessionLog(status=SessionLog.START))
        version = Event(wall_time=time.time(), file_version="brain.Event:2")
        write_atomically(folder / self.events, _framed(version) + _framed(start))

    def add(self, record: Mapping[str, float]) -> None:
        record = {**record, "time": round(time.time(), 1)}
        self._append(LOG, _line(record).encode())
        self._append(self.events, _event(record))

    def add_image(self, step: int, tag: str, rgb: Bytes) -> None:
        Image.fromarray(rgb).save(png := io.BytesIO(), "PNG")
        height, width = rgb.shape[:2]
        image = Summary.Image(height=height, width=width, encoded_image_string=png.getvalue())
        summary = Summary(value=[Summary.Value(tag=tag, image=image)])
        self._append(self.events, _framed(Event(wall_time=time.time(), step=step, summary=summary)))

    def _append(self, name: str, content: bytes) -> None:
        with (self.folder / name).open("ab") as file:
            file.write(content)


def _line(record: Mapping[str, float]) -> str:
    return json.dumps(record) + "\n"


def _event(record: Mapping[str, float]) -> bytes:
    scalars = {tag: value for tag, value in record.items() if tag not in ("step", "time")}
    values = [Summary.Value(tag=tag, simple_value=value) for tag, value in scalars.items()]
    summary = Summary(value=values)
    return _framed(Event(wall_time=record["time"], step=record["step"], summary=summary))


def _framed(event: Event) -> bytes:
    framed = io.BytesIO()
    RecordWriter(framed).write(event.SerializeToString())
    return framed.getvalue()
