"""Terms and sentences in the language on screen."""
