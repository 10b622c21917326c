#!/usr/bin/env python
"""The `klondike` command, for a checkout."""

from klondike_site.cli import main

if __name__ == "__main__":
    main()
