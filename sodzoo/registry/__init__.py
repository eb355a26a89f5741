"""What plugins offer, and what their signatures say."""
