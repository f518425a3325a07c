"""The page for phones: its files, who may open it, and the seat that stands behind it at the host."""
