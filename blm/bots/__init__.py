"""Coaches that see one seat's view, and the autopilot that asks them."""
