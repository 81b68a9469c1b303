"""Drawings that more than one puzzle uses, in scene units about their own centres."""
