"""Every change to what is stored. A command checks it and returns its writes: see `runner`."""
