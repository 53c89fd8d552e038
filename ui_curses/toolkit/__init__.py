"""What every page draws and reads keys with."""
