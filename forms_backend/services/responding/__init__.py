"""Writing responses: sending, correcting, holding back and deleting them."""
