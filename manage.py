#!/usr/bin/env python3
from formagent.cli import main

if __name__ == "__main__":
    main()
