"""A Shengji seat on a phone."""
