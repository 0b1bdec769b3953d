"""Running protocols."""
