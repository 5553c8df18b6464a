"""The games with columns, such as Klondike, in which cards are also built on each other."""
