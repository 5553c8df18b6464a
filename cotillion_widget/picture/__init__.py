"""Text boards, SVG pictures and the blocks that layouts are made of. They need only plain data."""

from .pictured import Pictured, scene_of
from .scene import Kind, Scene, ShownPile

__all__ = ["Kind", "Pictured", "Scene", "ShownPile", "scene_of"]
