"""The client's side of `koax bench client`: probes that each run in a process of their own."""
