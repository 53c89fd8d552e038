"""The players of Accordion."""
