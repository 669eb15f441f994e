"""What the command-line tests share: art to pack, and a project to run the binary in."""
