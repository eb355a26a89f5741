"""Small servers on 127.0.0.1 that stand in for the Hugging Face hub and for a file host."""

import base64
import hashlib
import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

TOKEN = "hf_right"


@contextmanager
def serving(site):
    """`site.answer(method, path, headers, body)` gives a status, a body and headers."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            path = unquote(urlsplit(self.path).path)
            status, body, headers = site.answer(self.command, path, self.headers, sent)
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body[:0] if site.cut and path.endswith(site.cut) else body)

        do_GET = do_HEAD = do_POST = do_PUT = respond  # noqa: N815

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        site.stop = lambda: (server.shutdown(), server.server_close())
        try:
            yield site
        finally:
            server.shutdown()


@dataclass
class FileHost:
    files: dict
    cut: str = ""  # downloads whose path ends so are broken off

    def answer(self, _method, path, _headers, _body):
        return (200, self.files[path[1:]], {}) if path[1:] in self.files else (404, b"", {})


@dataclass
class Repository:
    private: bool
    commits: dict = field(default_factory=lambda: {"0" * 40: {}})
    branches: dict = field(default_factory=lambda: {"main": "0" * 40})

    def files(self, revision="main"):
        return self.commits[self.branches.get(revision, revision)]

    def commit(self, files, branch="main"):
        name = hashlib.sha1(str(len(self.commits)).encode()).hexdigest()
        self.commits[name] = self.files(branch) | files
        self.branches[branch] = name
        return name


@dataclass
class Hub:
    repositories: dict = field(default_factory=dict)
    uploads: dict = field(default_factory=dict)
    agents: set = field(default_factory=set)
    cut: str = ""
    refusals: dict = field(default_factory=dict)  # a status and headers, by a part of the path

    def answer(self, method, path, headers, body):
        self.agents.add(headers["User-Agent"])
        for part, (status, reasons) in self.refusals.items():
            if part in path:
                return status, {}, reasons
        signed_in = headers.get("Authorization") == f"Bearer {TOKEN}"
        if method == "PUT":
            self.uploads[path.rpartition("/")[2]] = body
            return 200, {}, {}
        if method == "POST" and not signed_in:
            return 401, {}, {"X-Error-Message": "Invalid credentials in Authorization header"}
        if path == "/api/validate-yaml":
            return 200, {}, {}
        if path == "/api/repos/create":
            return self.create(json.loads(body))
        if path.endswith("/info/lfs/objects/batch"):
            objects = [
                each | {"actions": {"upload": {"href": f"{self.url}/lfs/{each['oid']}"}}}
                for each in json.loads(body)["objects"]
            ]
            return 200, {"transfer": "basic", "objects": objects}, {}

        parts = re.fullmatch(r"(?:/api/models)?/([^/]+/[^/]+)/(\w+)/([^/]+)/?(.*)", path)
        name, action, revision, file = parts.groups()
        repository = self.repositories.get(name)
        if not repository or (repository.private and not signed_in):
            return 404 if signed_in else 401, {}, {"X-Error-Code": "RepoNotFound"}
        if action == "branch":
            repository.branches.setdefault(revision, repository.branches["main"])
            return 200, {}, {}
        commit = repository.branches.get(revision, revision)
        if commit not in repository.commits:
            return 404, {}, {"X-Error-Code": "RevisionNotFound"}
        if action == "commit":
            return self.commit(name, revision, body)
        return self.read(name, action, commit, file, body)

    def create(self, request):
        name = f"{request['organization']}/{request['name']}"
        status = 409 if name in self.repositories else 200
        private = request.get("private") or request.get("visibility") == "private"
        self.repositories.setdefault(name, Repository(private))
        return status, {"url": f"{self.url}/{name}"}, {}

    def commit(self, name, branch, body):
        _header, *operations = map(json.loads, body.splitlines())
        files = {
            (value := each["value"])["path"]: self.uploads[value["oid"]]
            if each["key"] == "lfsFile"
            else base64.b64decode(value["content"])
            for each in operations
        }
        commit = self.repositories[name].commit(files, branch)
        return 200, {"commitUrl": f"{self.url}/{name}/commit/{commit}", "commitOid": commit}, {}

    def read(self, name, action, commit, file, body):
        repository = self.repositories[name]
        files = repository.files(commit)
        tags = {path: hashlib.sha1(content).hexdigest() for path, content in files.items()}
        match action:
            case "preupload":
                modes = [
                    {
                        "path": path,
                        "uploadMode": "lfs" if "safetensors" in path else "regular",
                        "shouldIgnore": False,
                    }
                    for path in (each["path"] for each in json.loads(body)["files"])
                ]
                return 200, {"files": modes}, {}
            case "revision":
                return 200, {"id": name, "sha": commit, "private": repository.private}, {}
            case "tree":
                return (
                    200,
                    [
                        {"type": "file", "path": p, "size": len(files[p]), "oid": tags[p]}
                        for p in files
                    ],
                    {},
                )
            case "resolve" if file in files:
                return 200, files[file], {"ETag": f'"{tags[file]}"', "X-Repo-Commit": commit}
        return 404, {}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit}
