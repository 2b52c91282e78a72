"""What a simulation found: laid out once, for the terminal, the Lab and an HTML report."""
