"""The only files that the server gives out. Each is written when asked for, and not kept."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, get_args
from urllib.parse import quote, urlencode

from fastapi import APIRouter, HTTPException, Query, Response

from sodzoo.app.finding import Download
from sodzoo.app.visits import Visits


def links(session: str | None, model: str, threshold: float) -> dict[str, str]:
    query = urlencode({"session": session, "model": model, "threshold": threshold})
    return {kind: f"results/{kind}?{query}" for kind in get_args(Download)}


def download_routes(visits: Visits) -> APIRouter:
    routes = APIRouter()

    @routes.get("/results/{kind}")
    def download(
        kind: Download, session: str, model: str, threshold: Annotated[float, Query(ge=0, le=1)]
    ) -> Response:
        visit = visits.get(session)
        if not (finding := visit.findings.get(model) if visit else None):
            raise HTTPException(404, "this result is no longer kept; drop the picture in again")
        with TemporaryDirectory(dir=visits.folder) as out:
            file = finding.write(kind, threshold, Path(out))
            name = quote(f"{file.stem}-{kind}{file.suffix}")
            saving = {"Content-Disposition": f"attachment; filename*=utf-8''{name}"}
            return Response(file.read_bytes(), 200, saving, "application/octet-stream")

    return routes
