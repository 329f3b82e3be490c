import sys

from regelwerk.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
