"""Pure parts of a form's look: readable colours, and images made fit for a page."""
