"""What people type, into moves and requests."""
