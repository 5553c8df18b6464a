"""The networks that judge the dances with spaces, and the look-ahead that uses them."""
