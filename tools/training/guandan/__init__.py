"""Training Guandan's network and beliefs."""
