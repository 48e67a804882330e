"""Running on this computer: the server, its address and its folders."""
