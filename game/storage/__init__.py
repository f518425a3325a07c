"""What Tieniu keeps on disk: settings and saved matches."""
