"""What a network is made of: shapes, costs and diagrams."""
