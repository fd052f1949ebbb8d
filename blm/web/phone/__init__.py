"""What one GM holds in their hand all night."""
