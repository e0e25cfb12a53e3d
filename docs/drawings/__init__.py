"""The two line drawings in the building guide. `./run case` draws them again."""
