"""Reading and checking scenarios and saves."""
