"""The host that runs the web application inside a browser, on Pyodide. See docs/site.md."""
