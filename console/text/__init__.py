"""The catalogue of sentences, and reading the text files that people edit."""
