"""Reading what people type loosely at a terminal. Files and pages write their moves in full."""
