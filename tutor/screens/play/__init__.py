"""Playing against the computer, or with several people on one device, and reviewing it."""
