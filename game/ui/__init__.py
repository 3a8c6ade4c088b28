"""The window. It holds no rule."""
