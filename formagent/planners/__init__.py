"""The Planners. Each makes a flat reading of a message, and shared code turns that into a plan."""
