"""What browsers stored under each released format must always open. Never edit a sample."""
