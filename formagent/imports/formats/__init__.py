"""One importer for each tool. Each has `recognises` and `read`."""
