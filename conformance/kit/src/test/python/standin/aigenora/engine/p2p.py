"""The one transport name that an engine needs. The adapter brings the channel."""


class ChannelClosed(RuntimeError):
    """The peer has gone."""
