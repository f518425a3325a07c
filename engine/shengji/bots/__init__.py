"""Computer players. Each gets a seat view and nothing else."""
