"""What other tools' expressions mean."""
