"""What Tieniu keeps on disk: settings, matches and the profiles' database."""
