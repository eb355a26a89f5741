"""Times every feature, small and large, beside its peers. Run it on an otherwise idle machine."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import commands
import features
import large_scenes
import networks
from common import Setting

from sodzoo.data.synthetic import write_dataset
from sodzoo.nn.devices import Runtime

SUITES = {
    "networks": networks.recipes,
    "int8": networks.integers,
    "peers": networks.peers,
    "models": networks.models,
    "blocks": networks.blocks,
    "predict": commands.predicting,
    "scoring": commands.scoring,
    "metrics": commands.updating,
    "features": features.every_command,
    "scenes": large_scenes.scaling,
}
ON_REQUEST = {"gpu": networks.gpu}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(SUITES | ON_REQUEST))
    parser.add_argument("--data", type=Path, help="EORSSD; without it, generated scenes")
    parser.add_argument("--maps", type=Path, help="maps of its test images; without them, ours")
    parser.add_argument("--release", type=Path, help="an earlier sodzoo to time beside this one")
    arguments = parser.parse_args()
    chosen = {name: (SUITES | ON_REQUEST)[name] for name in arguments.suites or SUITES}

    print(f"On {Runtime.choose().hardware}")
    with TemporaryDirectory() as scratch:
        os.environ["SODZOO_CACHE"] = f"{scratch}/cache"
        data = arguments.data or write_dataset(Path(scratch, "data"), train=200, test=600, size=500)
        for name, suite in chosen.items():
            print(f"\n## {name}\n")
            with TemporaryDirectory(dir=scratch) as own:
                for line in suite(Setting(data, arguments.maps, Path(own), arguments.release)):
                    print(line, flush=True)


if __name__ == "__main__":
    main()
