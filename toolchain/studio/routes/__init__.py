"""What the studio's page can ask for, and how each request is answered."""
