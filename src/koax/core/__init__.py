"""The rules: a pure, deterministic simulation. No I/O, clock, floats, English or global random."""
