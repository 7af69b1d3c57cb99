"""A small trained model that gives a second reading of a request for a new form. See training/README.md."""
