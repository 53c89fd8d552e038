"""A game in progress, and all its policy. The front ends only ask and show."""
