"""The shim: the only code that knows whether it runs in a browser or on a desktop."""
