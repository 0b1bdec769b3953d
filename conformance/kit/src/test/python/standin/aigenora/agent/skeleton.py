"""Hooks that nobody has filled in."""


def assert_hooks_implemented(bundle):
    if b"UNFINISHED = True" in (bundle / "hooks.py").read_bytes():
        raise RuntimeError("these hooks are a skeleton")
