"""The processes of low priority that make speech and music. The console talks to them through `engine`."""
