"""Reads the values that the network has found: numbers, dates, times, colours and places."""
