import pytest
import torch
from torch import nn
from torch.testing import assert_close

import sodzoo
from sodzoo.nn.devices import Runtime
from sodzoo.training.cuda_graph import CudaGraphStep
from sodzoo.training.trainer import Trainer

pytestmark = pytest.mark.gpu


def trainer(recipe, precision="fp32", **overrides):
    torch.manual_seed(0)
    network = sodzoo.build(recipe, {"input.size": 64, "train.batch": 4, **overrides})
    return Trainer(network, Runtime.choose("cuda", precision))


def batch(seed, count=4):
    return torch.randint(256, (count, 64, 64, 4), generator=torch.manual_seed(seed)).byte()


def test_replayed_steps_are_the_steps_that_python_takes(capsys):
    # At a rate of 0 the weights stay equal, so rounding cannot build up.
    replayed, plain = (trainer("plain", **{"train.accumulate": 2}) for _ in range(2))
    plain.gradients = plain.gradients.gradients
    losses = [[each.step(batch(n, 8), 0, n) for n in range(3)] for each in (replayed, plain)]
    assert "without a CUDA graph" not in capsys.readouterr().err
    assert_close(*losses, atol=1e-4, rtol=1e-3)
    assert_close(replayed.network.state_dict(), plain.network.state_dict(), atol=1e-3, rtol=1e-2)
    ours, theirs = (torch.cat([p.grad.ravel() for p in x.parameters]) for x in (replayed, plain))
    assert (ours - theirs).norm() < 0.05 * theirs.norm()


@pytest.mark.parametrize(
    ("recipe", "precision"), [("lite", "fp16"), ("gsanet", "bf16"), ("ieam", "bf16")]
)
def test_every_recipe_learns_from_a_recording(recipe, precision, capsys):
    each, samples = trainer(recipe, precision), batch(0)
    first, *_, last = (sum(each.step(samples, 1, n).values()) for n in range(20))
    assert last < first
    assert isinstance(each.gradients, CudaGraphStep)
    assert "without a CUDA graph" not in capsys.readouterr().err


def test_a_step_that_waits_for_the_gpu_runs_unrecorded(capsys):
    def gradients(samples):
        return {"loss": samples.sum() if samples.any() else samples.sum() - 1}

    replay = CudaGraphStep(gradients, nn.Identity(), torch.device("cuda"))
    assert [int(replay(torch.full([2], n))["loss"]) for n in (3, 0)] == [6, -1]
    assert "without a CUDA graph" in capsys.readouterr().err
