"""What is kept on the disk, and the thread that waits for it."""
