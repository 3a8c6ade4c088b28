"""The scenario studio: see, build, import and print a layout."""
