"""All that is known of earlier releases. Their data is turned into today's values on the way in.

The `old_` files convert what a reader of the store has just read, and write nothing. The others
bring files that lie in an old place into the data folder, when the program starts.
"""
