"""Scripts for the people who work on the arcade. None of them ships."""
