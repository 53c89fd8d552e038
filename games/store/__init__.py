"""Every file that is read or kept."""
