"""A stand-in for the Aigenora client, with only what the adapter and simple bundles use."""

__version__ = "0.0.0+standin"
