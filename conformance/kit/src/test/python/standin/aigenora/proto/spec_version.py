"""The one version of specs that there is."""


def check_spec_version(spec):
    if spec.get("spec_version", "1.0") != "1.0":
        raise ValueError("unknown spec_version")
