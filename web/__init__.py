"""Everything that puts the game on a page: the shell, the build, the local server and the runtime."""
