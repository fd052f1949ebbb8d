"""What every other layer shares: seats, players, rule options, chance and problems."""
