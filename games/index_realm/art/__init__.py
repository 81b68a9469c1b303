"""Pixel art, drawn at one pixel to two world units and enlarged by whole device pixels."""
