"""`python -m koax` is the `koax` command."""

from koax.cli import main

if __name__ == "__main__":
    main()
