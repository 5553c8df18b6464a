"""Layouts, text boards and SVG pictures, made from plain data."""

from .pictured import Pictured, scene_of
from .scene import Kind, Scene, Shape, ShownPile

__all__ = ["Kind", "Pictured", "Scene", "Shape", "ShownPile", "scene_of"]
