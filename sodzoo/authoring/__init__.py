"""Making and checking plugins."""
