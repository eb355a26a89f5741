"""Writes the default model's graph beside its weights, so that no user waits for a conversion."""

import sodzoo
from sodzoo.engines.cache import CacheEntry
from sodzoo.engines.conversion import to_weightless
from sodzoo.store.locate import locate

if __name__ == "__main__":
    model = sodzoo.load(device="cpu", engine="torch")
    CacheEntry(locate(None), model.config).bundle(to_weightless(model.load_network()))
