"""The checks on content: those that stop it loading, and those that `koax check` adds."""
