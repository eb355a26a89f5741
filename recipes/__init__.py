"""The built-in recipes. An editable install finds a data folder only by this file."""
