"""Bringing into the data folder the files that lie in a clone or in another old place.

It runs when the program starts. It uses the rest of the store, which never imports it.
"""
