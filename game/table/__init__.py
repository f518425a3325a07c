"""What a person at a seat is doing, in any game. The window draws it, and a phone is sent it."""
