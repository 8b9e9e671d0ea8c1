"""Where Lonehand is running."""

import platform

# On the static site, which has no threads, processes, sockets, NumPy or Matplotlib.
IN_BROWSER = platform.system() == "Emscripten"
