"""Playing with friends: the way in, the lobby, and the session under the usual scenes."""
