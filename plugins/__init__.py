"""The built-in plugins. They use only what anyone's plugin can use."""
