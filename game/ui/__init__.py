"""Drawing and input: theme, layout, text, card sprites, widgets and the table."""
