"""Reads the QR codes in a picture."""

import cv2

from vision.arrays import Pixels


def _texts(grey: Pixels) -> list[str]:
    import zxingcpp  # here, since most evenings never need it

    found = zxingcpp.read_barcodes(grey, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode))
    texts = []
    for code in found:
        try:
            texts.append(code.bytes.decode())  # few codes say that they are UTF-8, and a guess goes wrong on short ones
        except UnicodeDecodeError:
            texts.append(code.text)
    return texts


def read_codes(pixels: Pixels) -> list[str]:
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    # A phone's screen is far brighter than the tray, and its white spills over the black squares. Eroding undoes that.
    return _texts(grey) or _texts(cv2.erode(grey, cv2.getStructuringElement(cv2.MORPH_RECT, (3, 3))))
