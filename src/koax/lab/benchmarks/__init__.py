"""What `koax bench` measures. Each module has `measure() -> list[Measurement]`."""
