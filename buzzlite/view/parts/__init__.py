"""The parts that lessons are made of. Python renders each as HTML, and one script reports the clicks."""
