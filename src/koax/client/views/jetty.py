"""Where figures stand on the background of Charon's jetty."""

from koax.client.ui.toolkit import Point

JETTY: Point = (330, 560)
DECK: Point = (745, 545)
CHARON: Point = (930, 545)
