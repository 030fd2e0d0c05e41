"""Drawing that several screens share: cards, items, skills and fighters."""
