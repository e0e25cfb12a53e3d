"""The pictures in building.md. To draw them again: cd docs && python3 -m drawings"""
