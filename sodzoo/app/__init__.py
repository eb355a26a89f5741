"""The page that `sodzoo app` serves. It needs the `app` extra."""
