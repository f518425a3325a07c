"""Rules and computer players. Nothing here touches the screen, files or the network."""
