"""Each module here exposes a typer `app`, and imports heavy libraries only when it runs."""
