"""The few things that the console asks of root. Like the installer, it needs only Python's own library."""
