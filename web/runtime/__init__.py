"""The self-hosted runtime: Pyodide and pygame-ce, standing where pygbag's CDN would."""
