import sys

from hitblow_server.cli import main

sys.exit(main())
