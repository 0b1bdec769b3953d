"""What the command line checks before a match."""
