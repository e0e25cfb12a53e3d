"""The doctor: its checks, which the command and the running console share, and its report."""
