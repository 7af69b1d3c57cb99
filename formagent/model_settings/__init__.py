"""Which language model is used: providers' profiles, the page that chooses one, and the environment, which wins."""
