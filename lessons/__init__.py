"""Teaching: the guided lessons, the rules guide and the printed pages."""
