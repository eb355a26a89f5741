"""Predicting on scenes of any size, and writing what a GIS opens."""
