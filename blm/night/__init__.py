"""One evening: a move goes in, events come out."""
