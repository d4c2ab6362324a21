"""What effects do: a module for each word of `Do`, holding its rule, text, first price and use to a bot."""
