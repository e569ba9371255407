"""How a card is answered: one class for each card type, which reads, shows and judges it."""
