"""The top of the client: launching, the frame loop, sessions, and the route to every screen."""
