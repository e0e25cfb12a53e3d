"""Phones: the server that carries their messages, and the router that decides what each may do and see."""
