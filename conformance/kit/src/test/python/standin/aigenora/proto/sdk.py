"""The records that hooks keep in their state folder."""

import json


def _atomic_write_json(path, value):
    path.write_text(json.dumps(value), encoding="utf-8")


class StateStore:
    def __init__(self, state_dir):
        self.path = state_dir

    def write(self, key, value):
        (self.path / key).write_bytes(str(value).encode())

    def read(self, key, default=None):
        file = self.path / key
        return file.read_bytes().decode() if file.exists() else default


class SnapshotBus:
    def __init__(self, state_dir):
        self.path = state_dir / "snapshot.json"

    def read(self):
        return json.loads(self.path.read_bytes()) if self.path.exists() else {}

    def write(self, whole):
        _atomic_write_json(self.path, whole)

    def update(self, **fields):
        self.write(self.read() | fields)


class DetailLog:
    def __init__(self, state_dir):
        self.path = state_dir / "details.jsonl"

    def append(self, entry=None, **fields):
        with self.path.open("a", encoding="utf-8") as log:
            print(json.dumps((entry or {}) | fields), file=log)
