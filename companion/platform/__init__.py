"""What differs between computers: locks, waiting, addresses and folders."""
