"""Session engines that save by compare-and-swap, so parallel requests lose nothing."""
