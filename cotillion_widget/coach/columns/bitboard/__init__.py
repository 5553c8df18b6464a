"""The search for games like Klondike, which meets far fewer states there than that of stacks/."""
