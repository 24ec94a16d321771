"""The calls that the editor makes. They run on the web server's threads, and go to the reactor's
only to write, a character at a time."""
