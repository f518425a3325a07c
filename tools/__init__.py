"""Programs for developers. They are not shipped."""
