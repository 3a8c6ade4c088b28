"""Maps in and out: docs/studio.md."""
