"""Loads a bundle's hooks."""

import runpy


def load_hooks(bundle):
    return runpy.run_path(str(bundle / "hooks.py"))["Hooks"]()
