"""What the Lab's pages can ask: each task is a function from a request to an answer."""
