"""The sources of Koax's music and effects. `python -m sound` renders them."""
