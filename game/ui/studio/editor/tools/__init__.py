"""What the left button does on the table."""
