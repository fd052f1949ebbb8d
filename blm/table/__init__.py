"""The night under way: the one door for moves from the prompt, phones and bots."""
