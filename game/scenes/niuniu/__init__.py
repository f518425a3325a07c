"""The scenes and dialogs for Niuniu."""
