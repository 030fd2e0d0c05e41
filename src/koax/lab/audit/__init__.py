"""`koax audit`: measures whether the choices of the game, or of a mod, matter."""
