"""Changes a layout's values, as the studio does when a part of a card is dragged."""
