"""Words, in English and French: reading what people type, and telling them what happened."""
