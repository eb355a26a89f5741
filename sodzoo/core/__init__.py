"""From plugins and a recipe to a network."""
