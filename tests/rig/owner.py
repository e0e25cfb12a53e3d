"""The owner's page, open on the phone or on the box itself."""

PIN = "271828"  # that of tests/stored/owner-1.json


class Owner:
    def __init__(self, box, device, origin):
        self._box, self._device, self.origin, self._token = box, device, origin, ""

    def attempt(self, name, /, **body):
        """Holds the `answer`, the `refusal` or why the box is `unreached`."""
        return self._device.ask_as_owner(self.origin, self._token, name, body)

    def ask(self, name, /, **body):
        outcome = self.attempt(name, **body)
        assert "answer" in outcome, (name, outcome)
        return outcome["answer"]

    def until(self, name, is_right, seconds=60):
        def has_it(outcome):
            return "answer" in outcome and is_right(outcome["answer"])

        return self._box.until(f"the owner's {name}", lambda: self.attempt(name), has_it, seconds)["answer"]

    def choose_pin(self, code):
        self._token = self.ask("first_pin", pin=PIN, code=code)["token"]

    def sign_in(self):
        self.until("door", bool)
        self._token = self.ask("sign_in", pin=PIN)["token"]
