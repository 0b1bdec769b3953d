"""Checks frames and options against a spec, for the scalar types that simple bundles use."""

import json
import math
import re

PATTERNS = {"hash": "[0-9a-f]{64}", "nonce": "[0-9a-f]{16,64}", "id": "[A-Za-z0-9_.:-]{1,128}"}


class ValidationError(ValueError):
    """A frame or an option does not fit the spec."""


def load_spec(file):
    return json.loads(file.read_bytes())


def resolve_flow_mode(spec):
    return spec.get("flow", {}).get("mode", "session_loop")


def validate_options(spec, options):
    _check_values(spec.get("parameters", {}), options)


def validate_message_obj(spec, message, direction=None):
    action = message.get("action") if isinstance(message, dict) else None
    schemas = [
        schema["fields"]
        for schema in spec["messages"]
        if schema["direction"] in (direction, "both")
        and action in schema["fields"]["action"]["values"]
    ]
    if len(schemas) != 1:
        raise ValidationError(f"no single schema has the action {action!r}")
    required = {name for name, field in schemas[0].items() if field.get("required")}
    if wrong := (message.keys() - schemas[0].keys()) | (required - message.keys()):
        raise ValidationError(f"undeclared or absent: {sorted(wrong)}")
    _check_values(schemas[0], message)


def _check_values(fields, values):
    for name, field in fields.items():
        if name in values and not _fits(field, values[name]):
            raise ValidationError(f"{name}: not a valid {field['type']}")


def _fits(field, value):
    match field["type"]:
        case "integer":
            low, high = field.get("min", -math.inf), field.get("max", math.inf)
            return type(value) is int and low <= value <= high
        case "boolean":
            return type(value) is bool
        case "enum":
            return value in field["values"]
        case "text":
            return type(value) is str and len(value.encode()) <= field.get("max_length", 2000)
        case kind:
            return type(value) is str and re.fullmatch(PATTERNS[kind], value)
