"""The languages, and what every door says of a coup, a bet or a term."""
