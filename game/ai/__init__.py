"""The players that the computer can be."""
