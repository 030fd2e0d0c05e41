"""Online play. The server runs the rules as the authority, and each client runs them to predict."""
