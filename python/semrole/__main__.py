"""`python -m semrole`."""

from ._command import semrole

if __name__ == "__main__":
    raise SystemExit(semrole())
