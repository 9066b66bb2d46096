"""The layout of theory diagrams. Each tries roomy arrangements first, then tighter ones."""
