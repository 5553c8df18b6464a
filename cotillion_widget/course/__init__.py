"""What the course in examples/ needs: checks for exercises, and a Gymnasium environment."""

from . import exercises
from .checking import check, expect
from .endgames import endgame

__all__ = ["check", "endgame", "exercises", "expect"]
