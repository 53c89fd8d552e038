"""What the computer players tell the player: hints, principles, reviews and tries.

It works on records and positions, and knows nothing of sessions or stored files.
"""
