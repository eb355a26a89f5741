"""The checkpoint of GSANet's authors, as a `gsanet` network."""

import re
from collections.abc import Mapping

from torch import Tensor

import sodzoo

LEVELS = 4


def import_gsanet(weights: Mapping[str, Tensor]) -> sodzoo.Network:
    """The authors' checkpoint, from github.com/OrangeCat12352/GSANet."""
    renames, ours = _renames(), dict[str, Tensor]()
    for key, x in weights.items():
        if not ours.setdefault(_rename(key, renames), x).equal(x):
            raise sodzoo.SodzooError(f"{key} differs from its SDEM's other convolutions")
    network = sodzoo.build("gsanet")
    sodzoo.load_weights(network, ours)
    return network


def _rename(key: str, renames: Mapping[str, str]) -> str:
    # The four convolutions of one SDEM are a single module, saved four times.
    key = re.sub(r"^(sdem_\d\.convs)\.\d", r"\1", key)
    theirs = next(
        (prefix for prefix in renames if key.startswith(f"{prefix}.") or key == prefix), ""
    )
    return renames.get(theirs, "") + key.removeprefix(theirs)


def _renames() -> dict[str, str]:
    names = {
        "backbone": "nodes.backbone.0",
        "Decoder.feature_fuse.0.conv": "nodes.prior.0.conv.0",
        "Decoder.feature_fuse.0.bn": "nodes.prior.0.conv.1",
        "Decoder.decoder_final": "heads.saliency.0",
    }
    for level in range(LEVELS):
        number, attended = level + 1, f"nodes.attended.{level}"
        names |= {
            f"ca_{number}.fc1": f"{attended}.channel.0",
            f"ca_{number}.fc2": f"{attended}.channel.2",
            f"sa_{number}.conv1": f"{attended}.spatial.conv",
            f"Translayer_{number}.conv": f"{attended}.project.0",
            f"Translayer_{number}.bn": f"{attended}.project.1",
            f"sdem_{number}.convs": f"nodes.fused.0.convs.{level}",
        }
    for step in range(LEVELS - 1):
        spfm, refine = f"Decoder.ssfm_{LEVELS - step}", f"nodes.decoded.0.refine.{step}"
        module, merge = (
            f"Decoder.decoder_module{LEVELS - 1 - step}",
            f"nodes.decoded.0.merge.{step}",
        )
        names |= {f"{spfm}.{part}_conv": f"{refine}.{part}" for part in ("query", "key", "value")}
        names |= {
            f"{spfm}.gamma": f"{refine}.gain",
            f"{module}.conv": f"{merge}.0.0",
            f"{module}.bn": f"{merge}.0.1",
        }
    return names
