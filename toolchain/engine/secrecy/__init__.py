"""What each seat may see, and made-up states that agree with it."""
