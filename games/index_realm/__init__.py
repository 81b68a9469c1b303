"""Index Realm: a platformer in which crystals fuse by the laws of indices."""
