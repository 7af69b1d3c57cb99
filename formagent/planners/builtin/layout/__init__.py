"""Lines, bullets, tables and sections: the shape of a message, before its sentences are read."""
