"""The owner's page. It runs on the phones' server, and reaches the console only by errands on the loop's queue."""
