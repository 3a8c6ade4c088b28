"""Settings of each format open whole in every later release. The files here are never edited."""

from pathlib import Path

import yaml

from game.ui import settings

FORMAT_1 = Path(__file__).with_name("settings-1.yaml")


def test_format_1_settings_load_whole():
    stored, loaded = yaml.safe_load(FORMAT_1.read_bytes()), settings.read(FORMAT_1)
    assert stored.pop("format") == 1
    for name, value in stored.items():
        assert getattr(loaded, name) == value != getattr(settings.Settings(), name)
