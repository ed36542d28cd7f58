"""Each lesson's own mathematics and pictures, in a module named after its notebook."""
