"""What a user can do. It is synchronous, and knows nothing of HTTP, threads or terminals."""
