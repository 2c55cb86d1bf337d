"""The command line: one file for each command, each a thin user of the Python API."""
