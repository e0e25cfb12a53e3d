"""Phones: the server that carries their messages, and the desk that decides what each may do and see."""
