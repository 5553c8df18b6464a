"""Read what people type or paste: moves, piles, codes and arrows."""
