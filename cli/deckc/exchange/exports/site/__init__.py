"""A static site: a page for each card at its QR code's address, and an index for a projector."""
