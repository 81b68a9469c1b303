"""Scripts that run on Pyodide at build time. Nothing imports them."""
