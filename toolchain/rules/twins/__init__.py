"""Works out, from the finished code, what can make two copies of a card differ in play."""
