#!/usr/bin/env python3
"""Django's command line."""

import sys

from site_config.cli import manage

if __name__ == "__main__":
    manage(sys.argv)
