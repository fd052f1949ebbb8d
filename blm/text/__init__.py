"""Every sentence a user reads, and every loose way they may type a move."""
