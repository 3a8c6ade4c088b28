"""The turn controller: steps, decisions, dice, events, views and undo. It knows no game."""
