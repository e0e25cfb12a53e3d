"""The box as code: its parts, the maker's files and the guide's pictures. `./run case` makes them all.

Lengths are in millimetres. The origin is on top of the deck, in the middle of the tray: x runs along the tray, y
towards the mast, and z up. None of this is in the wheel, and the console never imports it.
"""
