"""Chooses the platform's implementation. No other module outside it names one."""

from koax.client.platform.backend import Backend, install


def install_backend(backend: Backend | None = None) -> Backend:
    """Use the one given, or else the desktop's."""
    if backend is None:
        # Imported late, so that the client can be imported where there is no pygame.
        from koax.client.platform.desktop.backend import DesktopBackend

        backend = DesktopBackend()
    install(backend)
    return backend
