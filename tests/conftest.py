import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
import torch
from hypothesis import settings
from loopback import TOKEN, Hub, serving
from support import TINY, TINY_PLUGIN

import sodzoo
from sodzoo.cli import main
from sodzoo.data.synthetic import write_dataset
from sodzoo.registry.plugins import added_files, registry

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
sodzoo.add_plugin(TINY_PLUGIN)


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not torch.cuda.is_available():
        pytest.skip("no CUDA device")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["SODZOO_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def assets():
    if not os.environ.get("SODZOO_TEST_ASSETS"):
        pytest.skip("SODZOO_TEST_ASSETS is not set")
    return Path(os.environ["SODZOO_TEST_ASSETS"]).resolve()


@pytest.fixture(scope="session")
def scenes(tmp_path_factory):
    return write_dataset(tmp_path_factory.mktemp("data") / "scenes", train=10, test=4, size=48)


@pytest.fixture(scope="session")
def tiny_run(tmp_path_factory, scenes):
    out = tmp_path_factory.mktemp("runs") / "tiny"
    return sodzoo.train(TINY, scenes, out, overrides={"train.epochs": 30}, device="cpu")


@pytest.fixture(scope="session")
def pointwise(tmp_path_factory):
    """A model folder whose right answer is known: bright is salient."""
    recipe = {
        "net": {"bright": "brightness"},
        "outputs": {"saliency": {"from": "bright", "head": False}},
        "input": {"size": 112},
    }
    return sodzoo.Model(sodzoo.build(recipe)).save(tmp_path_factory.mktemp("models") / "pointwise")


@pytest.fixture
def fresh_registry():
    """Only what is installed, and the test's own card_notes are forgotten afterwards."""
    registry.cache_clear()
    added_files.clear()
    yield
    registry.cache_clear()
    added_files.clear()
    sodzoo.add_plugin(TINY_PLUGIN)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The real client, in this process and its children, pointed at an empty loopback hub."""
    with serving(Hub()) as site:
        home = tmp_path / "hf"
        environment = {"HF_ENDPOINT": site.url, "HF_HOME": str(home), "HF_TOKEN": TOKEN}
        environment |= {
            "HF_HUB_CACHE": str(home / "hub"),
            "HF_HUB_DISABLE_XET": "1",
            "HF_HUB_OFFLINE": "0",
        }
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        template = site.url + "/{repo_id}/resolve/{revision}/{filename}"
        read_at_import = {"ENDPOINT": site.url, "HUGGINGFACE_CO_URL_TEMPLATE": template}
        read_at_import |= {"HF_HUB_CACHE": str(home / "hub"), "HF_TOKEN_PATH": str(home / "token")}
        for name, value in (
            read_at_import | {"HF_HUB_DISABLE_XET": True, "HF_HUB_OFFLINE": False}
        ).items():
            monkeypatch.setattr(f"huggingface_hub.constants.{name}", value)
        monkeypatch.chdir(tmp_path)
        yield site
