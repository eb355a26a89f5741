"""Images, masks and the datasets that pair them."""
