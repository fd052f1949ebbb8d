"""Saved nights as a group looks back on them and tidies them, for the terminal and the browser alike."""
