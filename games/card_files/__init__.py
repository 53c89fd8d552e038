"""Packs and layouts as text: reading what people and other programs write, and writing it."""
