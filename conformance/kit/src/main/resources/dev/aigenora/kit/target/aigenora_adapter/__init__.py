"""Plays a bundle (spec.json and hooks.py) through the installed Aigenora client, as a driver."""
