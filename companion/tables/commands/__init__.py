"""The write path (see `runner`), and the commands that change a table or its game."""
