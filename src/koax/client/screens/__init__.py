"""The screens, a folder for each. None imports another: see `common/navigation.py`."""
