"""Where the network's weights come from. The site never imports this package."""
