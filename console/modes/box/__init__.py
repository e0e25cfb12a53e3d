"""The box itself, from its own buttons: its Wi-Fi, its country, and the way to the owner's page."""
