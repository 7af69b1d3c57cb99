"""What every page shares: middleware, error pages, template context and the health check."""
