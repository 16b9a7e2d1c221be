from hitblow.cli import main

raise SystemExit(main())
