"""`python build.py` is `regelwerk build`."""

import sys

from regelwerk.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
