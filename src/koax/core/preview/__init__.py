"""What the previews of all three fights share. They run the real rules on copies."""
