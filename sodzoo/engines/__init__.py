"""What runs a network. Each engine maps N×size×size×3 bytes to N×size×size logits."""
