"""The moves, each as a pair: a check that changes nothing, then a change that cannot fail."""
