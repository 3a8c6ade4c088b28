"""Maps in and out: docs/studio/maps.md."""
