"""What hooks may import if they are to be shared."""

_ALLOWED_HOOK_IMPORTS = {"aigenora.proto.hooks", "aigenora.proto.sdk", "json", "random"}
