"""`python -m builder` is the `dayboard` command."""

from builder.cli import main

if __name__ == "__main__":
    main()
