"""Reading responses: finding, ordering and counting them."""
