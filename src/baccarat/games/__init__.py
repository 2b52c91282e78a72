"""One table (seats, stakes, shoe, receipts), and the games on it. Start at `game`."""
