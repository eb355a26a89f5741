import getpass
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import ModelCard
from loopback import Repository
from support import photo, same_weights, save

import sodzoo
from sodzoo import SodzooError


def same_predictions(first, second):
    return np.array_equal(sodzoo.load(first).predict(photo()), sodzoo.load(second).predict(photo()))


def test_push_then_pull_gives_identical_predictions(hub, cli, tiny_run, scenes):
    assert cli("push", tiny_run.folder, "lab/tiny").status == 0
    assert not Path("hf/hub").exists()
    assert same_predictions("lab/tiny", tiny_run)
    assert cli("pull", "lab/tiny", "--out", "copy").status == 0
    assert same_predictions("copy", tiny_run)
    assert cli("show", "lab/tiny", "--json").json["name"] == "tiny"
    assert cli("eval", "--model", "lab/tiny", "--data", scenes, "--json").json["images"] == 4
    assert not any("torch" in agent for agent in hub.agents)


def test_a_push_is_one_commit_of_the_model_alone(hub, tiny_run, tmp_path_factory):
    hub.repositories["lab/tiny"] = repository = Repository(private=False)
    repository.commit({"paper.pdf": b"theirs"})
    sodzoo.push(tiny_run, "lab/tiny")
    assert len(repository.commits) == 3
    files = repository.files()
    assert sorted(files) == ["README.md", "config.json", "model.safetensors", "paper.pdf"]
    text = (files["README.md"] + files["config.json"]).decode()
    assert str(tmp_path_factory.getbasetemp()) not in text
    assert not re.search(rf"\b{getpass.getuser()}\b", text)
    assert sorted(path.name for path in sodzoo.pull("lab/tiny").iterdir()) == sorted(files)[:3]


def test_revisions(hub, tiny_run, pointwise):
    pinned = sodzoo.push(tiny_run, "lab/model")
    sodzoo.push(pointwise, "lab/model@trial")
    assert same_weights(sodzoo.pull("lab/model"), tiny_run.best)
    assert same_weights(sodzoo.pull("lab/model@trial"), pointwise)
    sodzoo.push(pointwise, "lab/model")
    assert same_weights(sodzoo.pull("lab/model"), pointwise)
    assert same_weights(sodzoo.pull(pinned), tiny_run.best)
    with pytest.raises(SodzooError, match="no revision 'v9'"):
        sodzoo.load("lab/model@v9")


def test_a_repository_is_private_until_it_is_made_public(hub, pointwise, monkeypatch):
    sodzoo.push(pointwise, "lab/secret")
    sodzoo.push(pointwise, "lab/open", private=False)
    with pytest.raises(SodzooError, match="already exists and is public"):
        sodzoo.push(pointwise, "lab/open", private=True)
    assert len(hub.repositories["lab/open"].commits) == 2
    monkeypatch.delenv("HF_TOKEN")
    assert same_predictions("lab/open", pointwise)
    with pytest.raises(SodzooError, match="private and needs `hf auth login`"):
        sodzoo.load("lab/secret")


def test_a_refused_token(hub, cli, pointwise, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_wrong")
    result = cli("push", pointwise, "lab/model")
    assert (result.status, hub.repositories) == (2, {})
    assert "refused the token" in result.err
    assert "hf_wrong" not in result.err


def test_a_missing_repository_and_one_that_is_not_ours(hub):
    hub.repositories["lab/other"] = Repository(private=False)
    with pytest.raises(SodzooError, match="no such folder or repository"):
        sodzoo.load("lab/missing")
    with pytest.raises(SodzooError, match="not a sodzoo model"):
        sodzoo.load("lab/other")


def test_a_cut_download_leaves_nothing_and_can_be_repeated(hub, tiny_run, monkeypatch):
    sodzoo.push(tiny_run, "lab/tiny")
    monkeypatch.setattr("time.sleep", lambda _: None)  # between the client's retries
    hub.cut = "model.safetensors"
    with pytest.raises(SodzooError, match="cannot download lab/tiny"):
        sodzoo.pull("lab/tiny", "copy")
    assert not Path("copy").exists()
    hub.cut = ""
    assert same_weights(sodzoo.pull("lab/tiny", "copy"), tiny_run.best)


def test_with_no_network_an_earlier_pull_still_loads(hub, tiny_run):
    sodzoo.push(tiny_run, "lab/tiny")
    sodzoo.pull("lab/tiny")
    hub.stop()
    assert same_predictions("lab/tiny", tiny_run)
    with pytest.raises(SodzooError, match="cannot be reached"):
        sodzoo.load("lab/never-pulled")


def test_a_mistyped_path_never_reaches_the_hub(hub, pointwise):
    Path("runs").mkdir()
    with pytest.raises(SodzooError, match="runs/lite is missing"):
        sodzoo.load("runs/lite")
    with pytest.raises(SodzooError, match=r"write \./runs/lite or runs/lite@main"):
        sodzoo.push(pointwise, "runs/lite")
    assert not hub.agents


def test_a_folder_keeps_its_other_files_and_its_model_unless_told(hub, cli, tiny_run, pointwise):
    save(Path("shelf/photo.jpg"), photo())
    assert [cli("push", tiny_run.folder, "./shelf").status for _ in range(2)] == [0, 0]
    assert "--replace" in cli("push", pointwise, "./shelf").err
    assert same_weights("shelf", tiny_run.best)
    assert cli("push", pointwise, "./shelf", "--replace").status == 0
    assert same_weights("shelf", pointwise)
    assert Path("shelf/photo.jpg").exists()


def test_the_card_has_valid_metadata_and_an_example_that_runs(hub, cli, tiny_run, scenes):
    folder = shutil.copytree(tiny_run.best, "model")
    with Path(folder, "README.md").open("a") as card:
        card.write("\nIt fails on clouds.\n")
    scores = cli("eval", "--model", folder, "--data", scenes, "--record", "--json").json
    sodzoo.push(folder, "lab/tiny")
    card = ModelCard(hub.repositories["lab/tiny"].files()["README.md"].decode())
    results = {(r.dataset_name, r.metric_type): r.metric_value for r in card.data.eval_results}
    assert results["scenes test", "s_measure"] == round(scores["s_measure"], 4)
    assert card.data.pipeline_tag == "image-segmentation"
    assert card.text.endswith("It fails on clouds.\n")

    save(Path("photo.jpg"), photo())
    exec(re.search(r"```python\n(.*?)```", card.text, re.S)[1], example := {})
    assert example["saliency"].shape == (40, 56)
    assert cli(*re.search(r"```sh\nsodzoo (.*)\n", card.text)[1].split()).status == 0


def test_a_push_keeps_what_was_added_on_the_hub(hub, pointwise):
    sodzoo.push(pointwise, "lab/model")
    repository = hub.repositories["lab/model"]
    edited = repository.files()["README.md"].replace(b"---\n", b"---\nlicense: mit\n", 1)
    repository.commit({"README.md": edited + b"\nCite us.\n"})
    sodzoo.push(pointwise, "lab/model")
    card = ModelCard(repository.files()["README.md"].decode())
    assert (card.data.license, card.text.count("Cite us."), card.text.count("## Use")) == (
        "mit",
        1,
        1,
    )


def test_another_librarys_model_is_replaced_only_on_request(hub, pointwise):
    hub.repositories["lab/bert"] = repository = Repository(private=False)
    repository.commit({"config.json": b"{}"})
    with pytest.raises(SodzooError, match="not sodzoo's; add replace=True"):
        sodzoo.push(pointwise, "lab/bert")
    sodzoo.push(pointwise, "lab/bert", replace=True)
    assert same_predictions("lab/bert", pointwise)


def test_an_interrupted_pull_spares_the_earlier_copy(hub, tiny_run, pointwise, monkeypatch, capsys):
    sodzoo.push(tiny_run, "lab/model")
    sodzoo.pull("lab/model")
    sodzoo.push(pointwise, "lab/model")
    monkeypatch.setattr("time.sleep", lambda _: None)
    hub.cut = "model.safetensors"
    with pytest.raises(SodzooError, match="cannot download"):
        sodzoo.pull("lab/model")
    hub.stop()
    assert same_weights(sodzoo.pull("lab/model"), tiny_run.best)
    assert "using the earlier copy" in capsys.readouterr().err


def test_a_pull_that_cannot_be_written_spares_the_folder(
    tiny_run, pointwise, tmp_path, monkeypatch
):
    sodzoo.pull(tiny_run, tmp_path)
    room = iter([None, None])
    monkeypatch.setattr(os, "fsync", lambda _: next(room, 1) and os.close(-1))  # the third fails
    with pytest.raises(SodzooError, match="cannot write"):
        sodzoo.pull(pointwise, tmp_path, replace=True)
    assert sodzoo.load(tmp_path, engine="torch").name == "tiny"


@pytest.mark.parametrize("refused", ["/revision/", "/resolve/"])
@pytest.mark.parametrize(
    ("status", "code", "said", "message"),
    [
        (401, "", "Invalid credentials in Authorization header", "refused the token"),
        (403, "GatedRepo", "You are not in the list", "is gated.*not in the list"),
        (403, "", "Your region is blocked", "answered 403 Your region is blocked"),
        (429, "", "Slow down", "answered 429 Slow down"),
    ],
)
def test_a_refused_pull_gives_the_hubs_cause_and_no_stale_model(
    hub, tiny_run, pointwise, monkeypatch, refused, status, code, said, message
):
    sodzoo.push(tiny_run, "lab/model")
    sodzoo.pull("lab/model")
    sodzoo.push(pointwise, "lab/model")
    monkeypatch.setattr("time.sleep", lambda _: None)
    hub.refusals[refused] = status, {"X-Error-Code": code, "X-Error-Message": said}
    with pytest.raises(SodzooError, match=message):
        sodzoo.pull("lab/model")


def test_a_push_over_quota_says_so(hub, pointwise):
    hub.refusals["/lfs/objects"] = 403, {"X-Error-Message": "Storage limit reached"}
    with pytest.raises(SodzooError, match=r"answered 403 Storage limit reached$"):
        sodzoo.push(pointwise, "lab/model")


def test_tags_that_were_edited_on_the_hub_stay(hub, pointwise):
    def push_and_read_tags():
        sodzoo.push(folder, "lab/model")
        return ModelCard(repository.files()["README.md"].decode()).data.tags

    folder = Path(shutil.copytree(pointwise, "model"))
    sodzoo.push(folder, "lab/model")
    repository = hub.repositories["lab/model"]
    edited = repository.files()["README.md"].replace(b"remote-sensing", b"ships", 1)
    repository.commit({"README.md": edited})
    assert push_and_read_tags() == ["salient-object-detection", "ships"]
    card = folder / "README.md"
    card.write_bytes(card.read_bytes().replace(b"salient-object-detection", b"sar", 1))
    assert push_and_read_tags() == ["ships", "sar"]


def test_links_are_not_followed_out_of_a_model(hub, pointwise):
    folder = Path(shutil.copytree(pointwise, "model"))
    Path("secret").write_text("my password")
    (folder / "README.md").unlink()
    (folder / "README.md").symlink_to("../secret")
    sodzoo.push(folder, "lab/model")
    assert b"password" not in hub.repositories["lab/model"].files()["README.md"]
    assert not (sodzoo.pull(folder, "copy") / "README.md").exists()

    (folder / "model.safetensors").unlink()
    (folder / "model.safetensors").symlink_to(pointwise / "model.safetensors")
    for share in (sodzoo.push, sodzoo.pull):
        with pytest.raises(SodzooError, match="safetensors is a link out of the model"):
            share(folder, "./other")


def test_the_links_of_the_hubs_cache_are_followed(hub, pointwise):
    with Path(shutil.copytree(pointwise, "model"), "README.md").open("a") as card:
        card.write("\nCite us.\n")
    sodzoo.push("model", "lab/model")
    assert (sodzoo.pull("lab/model") / "README.md").is_symlink()
    assert b"Cite us." in Path(sodzoo.push("lab/model", "./copy"), "README.md").read_bytes()


def test_no_telemetry_though_the_hubs_client_was_imported_first(hub, pointwise, monkeypatch):
    def agents_of(code):
        hub.agents.clear()
        subprocess.run(
            [sys.executable, "-c", f"import huggingface_hub.constants; {code}"], check=True
        )
        return " ".join(hub.agents)

    sodzoo.push(pointwise, "lab/model")
    for name in ("HF_HUB_DISABLE_TELEMETRY", "DISABLE_TELEMETRY", "DO_NOT_TRACK"):
        monkeypatch.delenv(name, raising=False)
    ours = "from sodzoo.store.locate import locate; locate('lab/model')"
    assert "torch" not in agents_of(ours)
    theirs = "huggingface_hub.model_info('lab/model', revision='main')"
    assert "torch" in agents_of(f"{ours}; {theirs}")
