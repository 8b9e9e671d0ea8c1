"""Each module here exposes a `router`, and the app includes them all."""
