"""Getting a night started, the same at the terminal and in the browser."""
