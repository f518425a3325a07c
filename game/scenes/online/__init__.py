"""The scenes and dialogs of network play."""
