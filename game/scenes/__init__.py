"""The screens of the game, and the manager that moves between them."""
