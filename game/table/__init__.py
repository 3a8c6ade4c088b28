"""The table: terrain, measuring, sight and paths. It knows no rules."""
