"""The contract that everything in the registry keeps. Plugins can run it too."""

from sodzoo.testing.networks import check_backbone, check_block, check_loss, check_recipe
from sodzoo.testing.networks import recipe_around as recipe_around
from sodzoo.testing.training import (
    check_augmentation,
    check_callback,
    check_metric,
    check_optimizer,
    check_schedule,
)

__all__ = [
    "check_augmentation",
    "check_backbone",
    "check_block",
    "check_callback",
    "check_loss",
    "check_metric",
    "check_optimizer",
    "check_recipe",
    "check_schedule",
]
