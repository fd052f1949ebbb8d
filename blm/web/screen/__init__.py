"""The shared screen: what the room looks at all night."""
