import shutil
import subprocess
import sys
import zipfile

from support import ROOT

from sodzoo.store.locate import DEFAULT_MODEL, SOURCE_ONLY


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


def test_every_model_outside_the_wheel_is_known():
    names = {config.parent.name for config in ROOT.glob("hub/*/config.json")}
    assert names == {DEFAULT_MODEL, *SOURCE_ONLY}
