"""Many nights or games between bots, on the engine that the table uses, and what they add up to."""
