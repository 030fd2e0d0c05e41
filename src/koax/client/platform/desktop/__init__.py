"""The platform for Windows, macOS and Linux, built on pygame, resvg and HarfBuzz."""
