"""The Flask app: thin routes over the tables. Names no game."""
