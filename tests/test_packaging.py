import shutil
import subprocess
import sys
import zipfile

import pytest
from support import ROOT

import sodzoo
from sodzoo.store import locate


def test_the_wheel_holds_all_the_data_and_only_the_default_model(tmp_path):
    source = tmp_path / "source"
    for folder in ["sodzoo", "plugins", "recipes", "hub"]:
        shutil.copytree(
            ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ["pyproject.toml", "README.md"]:
        shutil.copy(ROOT / file, source)
    expected = {
        "sodzoo/" + path.relative_to(source).as_posix().removeprefix("sodzoo/")
        for path in source.glob("*/**/*")
        if path.is_file()
        and (path.parent.parent.name != "hub" or path.parent.name == "lite-eorssd")
    }
    (source / "hub/large-eorssd").mkdir(exist_ok=True)
    (source / "hub/large-eorssd/config.json").touch()
    command = [
        "pip",
        "wheel",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "-w",
        tmp_path,
        source,
    ]
    subprocess.run([sys.executable, "-m", *command], check=True, capture_output=True)
    names = zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist()
    assert {name for name in names if ".dist-info/" not in name} == expected


@pytest.mark.parametrize(
    "name", sorted({*locate.bundled_models(), *locate.SOURCE_ONLY} - {locate.DEFAULT_MODEL})
)
def test_an_installed_sodzoo_says_where_each_other_model_is(name, monkeypatch, tmp_path):
    assert (ROOT / "hub" / name / "config.json").is_file()
    wheel = {locate.DEFAULT_MODEL: ROOT / "hub" / locate.DEFAULT_MODEL}
    monkeypatch.setattr(locate, "bundled_models", lambda: wheel)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(sodzoo.SodzooError, match=f"clone that, and give CLONE/hub/{name}"):
        sodzoo.load(name)
