"""Looking back at a game: the replay viewer, and the report after the battle."""
