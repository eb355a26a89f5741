"""The models of `hub`, for a sodzoo that was installed from a wheel."""

import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT, same_weights

import sodzoo
from sodzoo import SodzooError
from sodzoo.store import locate, sharing


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    wheel = {locate.DEFAULT_MODEL: ROOT / "hub" / locate.DEFAULT_MODEL}
    for module in (locate, sharing):
        monkeypatch.setattr(module, "bundled_models", lambda: wheel)
    monkeypatch.setenv("SODZOO_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def clone(tmp_path, pointwise):
    folder = tmp_path / "my clone"
    for name in ("bright", "lite-eorssd"):
        shutil.copytree(pointwise, folder / "hub" / name)
    (folder / "sodzoo").mkdir()
    for package in ("hub", "sodzoo"):
        (folder / package / "__init__.py").touch()
    git(folder, "init")
    git(folder, "config", "uploadpack.allowFilter", "true")  # as the public hosts do
    commit(folder)
    return folder


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", "-C", folder, *author, *arguments], check=True, capture_output=True)


def commit(folder):
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Add models")


@pytest.mark.parametrize("name", locate.SOURCE_ONLY)
def test_a_model_works_by_name_in_the_clone_and_says_how_to_get_it_elsewhere(name, monkeypatch):
    with pytest.raises(SodzooError, match=rf"sodzoo.pull\('{name}', source=REPOSITORY\)"):
        sodzoo.load(name)
    monkeypatch.chdir(ROOT / "docs")
    assert locate.locate(name) == ROOT / "hub" / name
    assert name in sodzoo.list_models()


@pytest.mark.parametrize("address", [str, Path.as_uri])
def test_a_pulled_model_works_by_name_without_its_source(cli, clone, pointwise, address):
    folder = Path(cli("pull", "bright", "--source", address(clone), "--json").json["model"])
    shutil.rmtree(clone)
    assert folder == Path("cache/models/bright").absolute()
    for file in pointwise.iterdir():
        assert (folder / file.name).read_bytes() == file.read_bytes()
    assert sodzoo.load("bright", engine="torch").config.preprocessing.size == 112
    assert sodzoo.list_models() == ["bright", "lite-eorssd"]
    assert cli("show", "bright").status == 0


def test_in_a_clone_pull_needs_no_source(clone, pointwise, tmp_path, monkeypatch):
    monkeypatch.chdir(clone)
    sodzoo.pull("bright")
    monkeypatch.chdir(tmp_path)
    assert same_weights(locate.locate("bright"), pointwise)


def test_a_pull_never_hides_or_replaces_another_model(clone, pointwise):
    other = shutil.copytree(ROOT / "hub/lite-eorssd", "cache/models/bright")
    with pytest.raises(SodzooError, match="exists and differs; add replace=True"):
        sodzoo.pull("bright", source=clone)
    shutil.copytree(other, "bright")
    assert same_weights(sodzoo.pull("bright", source=clone, replace=True), pointwise)
    assert locate.locate("bright") == Path("bright")
    with pytest.raises(SodzooError, match="came with another model named lite-eorssd"):
        sodzoo.pull("lite-eorssd", source=clone)
    assert same_weights(sodzoo.pull("lite-eorssd", "theirs", source=clone), pointwise)


@pytest.mark.parametrize("address", [str, Path.as_uri])
def test_a_missing_damaged_or_linked_model_leaves_nothing(clone, pointwise, address):
    weights = clone / "hub/bright/model.safetensors"
    with pytest.raises(SodzooError, match="did you mean 'bright'"):
        sodzoo.pull("brigt", source=address(clone))
    weights.write_bytes(weights.read_bytes()[:-1])
    commit(clone)
    with pytest.raises(SodzooError, match=r"model\.safetensors"):
        sodzoo.pull("bright", source=address(clone))
    weights.unlink()
    weights.symlink_to(pointwise / weights.name)
    commit(clone)
    with pytest.raises(SodzooError, match=r"model\.safetensors"):
        sodzoo.pull("bright", source=address(clone))
    assert not Path("cache").exists()


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("bright", "--upload-pack=touch ran", "neither a folder nor a git URL"),
        ("bright", "ext::touch ran", "neither a folder nor a git URL"),
        ("bright", "ssh://-oProxyCommand=false/a", "neither a folder nor a git URL"),
        ("bright", "git@-oProxyCommand:a", "neither a folder nor a git URL"),
        ("bright", ".", "has no models in a folder hub"),
        ("--help", "file:///nowhere", "not a model's name"),
        ("../bright", "file:///nowhere", "not a model's name"),
    ],
)
def test_only_a_plain_name_and_address_reach_git(monkeypatch, name, source, message):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("git ran"))
    with pytest.raises(SodzooError, match=message):
        sodzoo.pull(name, source=source)


def test_a_failed_fetch_gives_the_cause_and_no_password(cli, tmp_path):
    result = cli("pull", "bright", "--source", f"file://me:secret@{tmp_path}/gone;touch ran")
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert "does not appear to be a git repository" in result.err
    assert "secret" not in result.err
