"""Works out, from the data alone, what an offer works with in a party."""
