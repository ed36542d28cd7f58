"""The browser's runtime, which all lessons share: see docs/runtime.md."""
