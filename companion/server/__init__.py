"""The laptop's edition: serving a data folder to the phones on its network."""
