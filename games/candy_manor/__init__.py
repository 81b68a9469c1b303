"""Candy Manor: restore one shabby room, then make it yours."""
