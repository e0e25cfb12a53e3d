"""The print-and-play sheets: dials, answer pads, seat labels and the card for the lid."""
