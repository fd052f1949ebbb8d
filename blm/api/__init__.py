"""What `blm` exports: a thin face on the engine, in names and notation rather than seats and events."""
