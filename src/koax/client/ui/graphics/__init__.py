"""Drawing in logical units, at the real size of the window."""
