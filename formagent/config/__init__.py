"""Reads the environment for settings.py, and holds the storage and log classes that it names."""
