"""The guide's playable examples. They store nothing: their moves travel with each request."""
