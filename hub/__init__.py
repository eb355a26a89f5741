"""Pretrained model folders. An editable install finds a data folder only by this file."""
