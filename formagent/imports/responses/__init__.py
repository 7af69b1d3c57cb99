"""A sheet of old responses: its columns, its cells, and the form that it implies."""
