"""The `fourward` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Runs the command line in `sys.argv`, and returns its exit status."""
    # Python's handler would only take note of Ctrl-C, and act on it once the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["fourward", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
