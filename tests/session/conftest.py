from tests.table.conftest import clock

__all__ = ["clock"]
