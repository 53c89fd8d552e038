"""The computer players of Accordion."""
