"""The pieces of a kit that are cut out, and the sheets that hold them."""
