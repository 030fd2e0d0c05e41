"""The platform in a browser: Python in Pyodide, over the thin JavaScript in page/."""
