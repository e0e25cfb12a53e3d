"""An MCP3008 on gpiozero's mock SPI pins, for the real MCP3008 class to read."""

from unittest import mock

from gpiozero import Device
from gpiozero.pins.mock import MockSPIDevice


class MockMcp3008(MockSPIDevice):
    def __init__(self, select_pin, factory):
        with mock.patch.object(Device, "pin_factory", factory):  # gpiozero 1.6 takes no other
            super().__init__(11, 10, 9, select_pin)
        self.channels = [0.0] * 8
        self._answered = False

    def turn(self, first_channel, *positions):
        self.channels[first_channel : first_channel + len(positions)] = positions

    def on_start(self):
        super().on_start()
        self._answered = False

    def on_bit(self):
        # The request is a start bit, a mode bit and three bits of channel; two idle clocks precede the answer.
        if not self._answered and 1 in self.rx_buf and len(request := self.rx_buf[self.rx_buf.index(1) :]) == 5:
            channel = request[2] * 4 + request[3] * 2 + request[4]
            self.tx_word(round(self.channels[channel] * 1023), 12)
            self._answered = True
