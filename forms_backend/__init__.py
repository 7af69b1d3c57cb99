"""Forms, their versions and their responses. Knows nothing of the agent."""
