"""One module for each screen. They draw boards, which hold only what the whole room may see."""
