"""What the releases promised. If a test fails, mend the code, not the test.

The files in `frozen/` were copied from the commit that names their folder, or written by it. The
tests allow additions, and ignore wording and layout.
"""
