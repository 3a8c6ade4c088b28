"""How a round base gets about a gridless table. docs/movement.md describes the method."""
