"""What a name on the command line stands for."""

from pathlib import Path

from sodzoo.config.loading import RecipeLike, is_recipe_file
from sodzoo.config.training_plan import StoredRecipe
from sodzoo.registry.plugins import PLURALS, Entry, registry
from sodzoo.store.config import read_config
from sodzoo.store.folder import plan_of
from sodzoo.store.locate import find_model, is_remote, locate, named_models
from sodzoo.utils.errors import SodzooError, unknown


def look_up(name: str) -> RecipeLike | Entry:
    """A recipe, a model's recipe, or a plugin's entry. `loss:dice` picks one of several kinds."""
    prefix, _, rest = name.partition(":")
    if kind := next((each for each in PLURALS.keys() - {"recipe"} if each == prefix), None):
        return registry().find(rest, kind)
    kinds = {entry.kind for entry in registry().entries if entry.name == name} - {"importer"}
    if "recipe" in kinds:
        return name
    if len(kinds) > 1:
        choices = " or ".join(f"{kind}:{name}" for kind in sorted(kinds))
        raise SodzooError(f"several things are named {name!r}; write {choices}")
    if kinds:
        return registry().find(name, *kinds)
    if find_model(name) or Path(name).is_dir() or is_remote(name):
        folder = locate(name)
        return StoredRecipe(plan_of(folder, read_config(folder)).dump())
    if is_recipe_file(name):
        return name
    known = [*named_models(), *(entry.name for entry in registry().entries)]
    problem = unknown("recipe, model or block", name, known)
    raise SodzooError("\n".join([problem, *registry().failures.values()]))
