"""Versions, which say where a game came from, and the one rule that compares them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

Version = Mapping[str, int]
"""For each writer, how many times it has changed a game. Looking at a game is no change."""

UNNAMED = ""
"""The writer of changes that were made away from any table or autosave.

A cell makes the same changes each time that it runs. So these are named by the game's contents
when they are saved, and the same cell always gives the same version.
"""
NO_VERSION: Version = {UNNAMED: 1}


def named(version: Version, contents: str) -> Version:
    """Return a version in which the digest of a game's contents stands for `UNNAMED`."""
    if UNNAMED not in version:
        return version
    writers = {writer: count for writer, count in version.items() if writer != UNNAMED}
    return writers | {contents: version.get(contents, 0) + 1}


def leads_to(earlier: Version, later: Version) -> bool:
    """Whether one version is the same as another, or became it by more changes."""
    return all(count <= later.get(writer, 0) for writer, count in earlier.items())


def version_in(value: object) -> Version | None:
    """Return some JSON if it is a version."""
    if isinstance(value, dict) and value and all(type(count) is int for count in value.values()):
        return value
    return None


class Span(NamedTuple):
    """The versions that a game has had since it came to a player's games."""

    first: Version
    last: Version

    def has(self, version: Version) -> bool:
        """Whether a game with this version is this game. That is the rule.

        A handout comes before a student's `first`, and another student's game does not lead to
        `last`. So neither is taken for that student's game.
        """
        return leads_to(self.first, version) and leads_to(version, self.last)

    def covers(self, other: Span) -> bool:
        """Whether every version of another span is this game."""
        return self.has(other.first) and self.has(other.last)
