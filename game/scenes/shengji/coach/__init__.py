"""The coach's dialogs: the review of a deal, and the tutor."""
