"""All that is known of older formats: functions from what they held to today's text and fields.

The store calls these as it reads, so an old file opens without being changed. They open no file,
and import nothing from the store.
"""
