"""What the school teaches and asks, all worked out from the rules."""
