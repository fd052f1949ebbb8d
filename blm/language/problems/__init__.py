"""A sentence for each problem's code."""
