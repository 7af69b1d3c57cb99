"""One file per tool, contract beside code. Each file names its `Tool` as `tool`, and `registry` lists the files."""
