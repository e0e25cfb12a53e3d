"""The menu behind the Back button. The box and the phones share it."""
