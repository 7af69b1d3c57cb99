"""Whether a reading with nothing left over is to be trusted."""
