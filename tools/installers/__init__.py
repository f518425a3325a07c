"""Build the installers. This needs only the standard library; the rest is fetched into build/."""
