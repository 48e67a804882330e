"""Reading what people have typed or put together, and saying what is wrong with it."""
