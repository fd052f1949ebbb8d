"""The dice, cards, players and money: dealt by the program, or lying in the real box. Chosen once."""
