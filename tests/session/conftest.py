import pytest

from tests.table.conftest import clock

__all__ = ["clock"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "saves" / "my game.json"
