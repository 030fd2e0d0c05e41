"""The balance lab: mass simulation, reports and benchmarks."""
