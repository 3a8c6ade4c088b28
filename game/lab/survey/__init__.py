"""How a layout will play: what sees what, and who gets where. docs/studio.md."""
