"""Training the Shengji network."""
