"""The processes of low priority that make speech and music. The console itself imports only `process`."""
